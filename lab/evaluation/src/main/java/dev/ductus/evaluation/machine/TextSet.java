package dev.ductus.evaluation.machine;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.ductus.BadInputException;
import dev.ductus.Detector;
import dev.ductus.Document;
import dev.ductus.detectors.changes.model.ProsePieces;
import dev.ductus.evaluation.encoder.Measurement;
import dev.ductus.formats.Folders;
import dev.ductus.formats.IoErrors;
import dev.ductus.formats.TextFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;

/**
 * Texts of one origin: a group of people, or a family of models.
 *
 * @param name its file or folder
 */
public record TextSet(String name, List<String> texts) {
  /** Lines are joined until they are this long, since some corpora are lists of sentences. */
  private static final int JOINED_WORDS = 300;

  /**
   * Reads JSON Lines with a field {@code text}, which may be gzipped; a folder of {@code .txt}
   * files; or any other file, whose lines are joined into texts. A text that occurs twice counts
   * once, and the order is shuffled by the seed.
   *
   * @throws BadInputException if there is no text
   */
  public static TextSet read(Path path, long seed) {
    List<String> texts;
    if (Files.isDirectory(path)) {
      texts =
          Folders.files(path).stream()
              .filter(file -> file.toString().endsWith(".txt"))
              .map(file -> TextFile.read(file).text())
              .toList();
    } else {
      List<String> lines = content(path).lines().filter(l -> !l.isBlank()).toList();
      texts = path.toString().matches(".*\\.jsonl(\\.gz)?") ? fields(path, lines) : joined(lines);
    }
    if (texts.isEmpty()) {
      throw new BadInputException(path + ": holds no text");
    }
    List<String> shuffled = new ArrayList<>(new LinkedHashSet<>(texts));
    Collections.shuffle(shuffled, new Random(seed));
    return new TextSet(String.valueOf(path.getFileName()), List.copyOf(shuffled));
  }

  private static String content(Path file) {
    if (!file.toString().endsWith(".gz")) {
      return TextFile.read(file).text();
    }
    try (InputStream in = new GZIPInputStream(Files.newInputStream(file))) {
      return new String(in.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new BadInputException(file + ": " + IoErrors.cause(e), e);
    }
  }

  private static List<String> fields(Path file, List<String> lines) {
    ObjectMapper json = new ObjectMapper();
    List<String> texts = new ArrayList<>();
    for (String line : lines) {
      try {
        texts.add(json.readTree(line).required("text").asText());
      } catch (JacksonException | IllegalArgumentException quotesTheFile) {
        throw new BadInputException(
            "%s: item %d is not a JSON object with a 'text'".formatted(file, texts.size() + 1));
      }
    }
    return texts;
  }

  private static List<String> joined(List<String> lines) {
    List<String> texts = new ArrayList<>();
    for (int start = 0, end = 1, words = 0; end <= lines.size(); end++) {
      words += ProsePieces.words(lines.get(end - 1));
      if (words >= JOINED_WORDS || end == lines.size()) {
        texts.add(String.join(" ", lines.subList(start, end)));
        start = end;
        words = 0;
      }
    }
    return texts;
  }

  /** Returns the share of the texts' openings that a detector flags, of those that it judges. */
  public Optional<Measurement> flagged(Detector detector, int words, int most) {
    List<Document> openings =
        texts.stream()
            .flatMap(t -> opening(t, words).stream())
            .limit(most)
            .map(Document::of)
            .toList();
    double[] scores =
        detector.detectAll(openings).stream()
            .flatMapToDouble(detection -> detection.score("machine").asDouble().stream())
            .toArray();
    double flagged = Arrays.stream(scores).filter(score -> score >= 0.5).count();
    String task = name + ", " + words + " words";
    return scores.length == 0
        ? Optional.empty()
        : Optional.of(new Measurement(task, "flagged", flagged / scores.length, scores.length));
  }

  /** Returns a text's first words, as they were typed, or nothing if it has under nine tenths. */
  private static Optional<String> opening(String text, int words) {
    List<MatchResult> found = Pattern.compile("\\S+").matcher(text).results().limit(words).toList();
    return found.size() < 0.9 * words
        ? Optional.empty()
        : Optional.of(text.substring(0, found.get(found.size() - 1).end()));
  }

  @Override
  public String toString() {
    return "TextSet[" + name + "]";
  }
}
