package dev.ductus.training.transfer;

import dev.ductus.Analyzer;
import dev.ductus.BadInputException;
import dev.ductus.Document;
import dev.ductus.formats.TextFile;
import dev.ductus.language.en.tone.Detokenizer;
import dev.ductus.models.tokens.Tokenizer;
import dev.ductus.spi.Cancellation;
import dev.ductus.transformers.learnt.TermSplitter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Reads a corpus as distinct sentences, and mends one that is not a sentence a line. */
final class SentenceFile {
  /** The paper's limit on a sequence. */
  static final int MOST_PIECES = 100;

  /** A line with more terms is taken for a paragraph. */
  private static final int LONGEST_LINE = 40;

  private static final int NARROWEST_WRAP = 50;
  private static final Pattern CLOSED = Pattern.compile("[.!?][\"'”’)]*\\s*$");

  private SentenceFile() {}

  /**
   * Returns the sentences that the model can write, spaced naturally.
   *
   * @throws BadInputException if it can write fewer than half
   */
  static List<String> read(
      TextFile file, Analyzer analyzer, Tokenizer tokenizer, Consumer<String> warnings) {
    List<String> lines = file.document().text().lines().toList();
    boolean wrapped = isWrapped(lines);
    if (wrapped) {
      warnings.accept(file + ": is hard-wrapped, so its lines were joined");
      lines = List.of(String.join("\n", lines).split("\n\\s*\n"));
    }
    List<String> sentences = new ArrayList<>();
    int split = 0;
    for (String line : lines) {
      Cancellation.check();
      String text = Detokenizer.natural(line);
      int before = sentences.size();
      if (wrapped || TermSplitter.spans(text).size() > LONGEST_LINE) {
        analyzer.sentenceSpans(Document.of(text)).forEach(span -> sentences.add(span.of(text)));
      } else if (!text.isEmpty()) {
        sentences.add(text);
      }
      split += sentences.size() - before > 1 ? 1 : 0;
    }
    if (split > 0) {
      warnings.accept("%s: %s long lines were split into sentences".formatted(file, split));
    }
    return writable(file, sentences.stream().distinct().toList(), tokenizer, warnings);
  }

  /** Wrapped lines run up to a margin, and seldom end where a sentence does. */
  private static boolean isWrapped(List<String> lines) {
    List<String> full = lines.stream().filter(line -> !line.isBlank()).toList();
    int[] widths = full.stream().mapToInt(String::length).sorted().toArray();
    int margin = widths[(int) (0.95 * (widths.length - 1))];
    long runOn =
        full.stream()
            .filter(line -> line.length() > 0.8 * margin && !CLOSED.matcher(line).find())
            .count();
    return margin >= NARROWEST_WRAP && 2 * runOn > full.size() && full.size() > 1;
  }

  private static List<String> writable(
      TextFile file, List<String> sentences, Tokenizer tokenizer, Consumer<String> warnings) {
    List<String> kept = new ArrayList<>();
    int tooLong = 0;
    for (String sentence : sentences) {
      int[] pieces = tokenizer.encode(sentence).ids();
      if (pieces.length > MOST_PIECES) {
        tooLong++;
      } else if (Arrays.stream(pieces).noneMatch(id -> tokenizer.spell(id).contains("<unk>"))) {
        kept.add(sentence);
      }
    }
    int foreign = sentences.size() - kept.size() - tooLong;
    if (2 * kept.size() < sentences.size()) {
      throw new BadInputException(
          file
              + (tooLong > foreign
                  ? ": is not split into sentences, and lacks the stops to split it by; give a"
                      + " sentence a line"
                  : ": is mostly in characters that the base model cannot write"));
    }
    if (tooLong > 0) {
      warnings.accept("%s: left out %s sentences as too long".formatted(file, tooLong));
    }
    if (foreign > 0) {
      warnings.accept(
          "%s: left out %s sentences with characters that the model lacks"
              .formatted(file, foreign));
    }
    return kept;
  }
}
