package dev.ductus.stylometry;

import dev.ductus.Analyzer;
import dev.ductus.BadInputException;
import dev.ductus.Document;
import dev.ductus.language.Words;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.zip.GZIPOutputStream;

/** Builds {@link Background} and {@link Collocations} from paragraphs by many writers. */
public final class BackgroundBuilder {
  private static final int SHORTEST_PARAGRAPH = 8;
  private static final int SHORTEST_FOR_REGISTER = 30;
  private static final int RAREST_PAIR = 3;
  private static final int RAREST_FEATURE = 40;

  /** Where each register ends, as a share of the paragraphs. Essays sit in the formal tail. */
  private static final double[] REGISTER_ENDS = {0.25, 0.5, 0.72, 0.9, 1};

  private static final Set<String> PERSONAL =
      Set.of("i me my you your we i'm it's don't just so really like".split(" "));

  private record Paragraph(int words, double formality) {}

  private final Map<String, Paragraph> paragraphs = new LinkedHashMap<>();

  /** Adds a paragraph, unless it repeats an earlier one, is very short or is mostly not letters. */
  public void add(String paragraph) {
    String text = paragraph.strip();
    List<String> words = Words.of(text);
    long letters = text.chars().filter(c -> Character.isLowerCase(c) || c == ' ').count();
    if (words.size() >= SHORTEST_PARAGRAPH && letters > 0.85 * text.length()) {
      double formality =
          words.stream()
              .mapToDouble(
                  w -> PERSONAL.contains(w) ? -1 : w.length() >= 8 || w.equals("of") ? 1 : 0)
              .average()
              .orElse(0);
      paragraphs.put(text, new Paragraph(words.size(), formality));
    }
  }

  /** Returns how many words have been added. */
  public long words() {
    return paragraphs.values().stream().mapToLong(Paragraph::words).sum();
  }

  /** Returns the content of each file by name. */
  public Map<String, byte[]> build(Analyzer analyzer) throws IOException {
    return Map.of(Background.FILE, background(analyzer), Collocations.FILE, collocations());
  }

  private byte[] background(Analyzer analyzer) throws IOException {
    List<Document> ranked =
        paragraphs.entrySet().stream()
            .filter(entry -> entry.getValue().words() >= SHORTEST_FOR_REGISTER)
            .sorted(Comparator.comparingDouble(entry -> entry.getValue().formality()))
            .map(entry -> Document.of(entry.getKey()))
            .toList();
    if (ranked.size() < 10 * Background.REGISTERS) {
      throw new BadInputException(
          "Only %d paragraphs have %d words; a background needs at least %d"
              .formatted(ranked.size(), SHORTEST_FOR_REGISTER, 10 * Background.REGISTERS));
    }
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (Writer out = new OutputStreamWriter(new GZIPOutputStream(bytes), StandardCharsets.UTF_8)) {
      for (Trait trait : Trait.values()) {
        if (trait != Trait.LEMMAS) {
          for (Map.Entry<String, long[]> row : table(trait, ranked, analyzer).entrySet()) {
            List<String> fields = new ArrayList<>(List.of(trait.name(), row.getKey()));
            Arrays.stream(row.getValue()).forEach(count -> fields.add(Long.toString(count)));
            out.write(String.join("\t", fields) + "\n");
          }
        }
      }
    }
    return bytes.toByteArray();
  }

  private static Map<String, long[]> table(Trait trait, List<Document> ranked, Analyzer analyzer) {
    Map<String, long[]> table = new HashMap<>();
    long[] totals = new long[Background.REGISTERS];
    int from = 0;
    for (int r = 0; r < Background.REGISTERS; r++) {
      int to = (int) Math.round(REGISTER_ENDS[r] * ranked.size());
      for (Map.Entry<String, Double> entry :
          trait.count(ranked.subList(from, to), analyzer).entrySet()) {
        long count = entry.getValue().longValue();
        table.computeIfAbsent(entry.getKey(), unused -> new long[totals.length])[r] = count;
        totals[r] += count;
      }
      from = to;
    }
    table.values().removeIf(row -> Arrays.stream(row).sum() < RAREST_FEATURE);
    table.put(Background.TOTAL, totals);
    return new TreeMap<>(table);
  }

  private byte[] collocations() throws IOException {
    Map<String, Integer> counts = new HashMap<>();
    int total = 0;
    for (String paragraph : paragraphs.keySet()) {
      String previous = ".";
      for (String token : WordChoiceFeatures.tokens(paragraph)) {
        counts.merge(token, 1, Integer::sum);
        counts.merge(previous + " " + token, 1, Integer::sum);
        previous = token;
        total++;
      }
    }
    counts.values().removeIf(count -> count < RAREST_PAIR);
    return Collocations.write(counts, total);
  }
}
