package dev.ductus.benchmarks;

import com.google.common.collect.Iterables;
import dev.ductus.BadInputException;
import dev.ductus.Document;
import dev.ductus.formats.ParagraphReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.StringTokenizer;

/** Texts of any length from a folder's paragraphs, which start again when they run out. */
final class SampleTexts {
  private final Iterator<String> paragraphs;

  SampleTexts(Path folder) {
    List<String> all = new ArrayList<>();
    ParagraphReader.read(folder, all::add);
    all.removeIf(String::isBlank);
    if (all.isEmpty()) {
      throw new BadInputException(folder + ": holds no .txt file");
    }
    paragraphs = Iterables.cycle(all).iterator();
  }

  /** Returns the next whole paragraphs that make at least this many words. */
  Document next(int words) {
    StringBuilder text = new StringBuilder();
    for (int count = 0; count < words; ) {
      String paragraph = paragraphs.next().strip();
      text.append(count == 0 ? "" : "\n\n").append(paragraph);
      count += new StringTokenizer(paragraph).countTokens();
    }
    return Document.of(text.toString());
  }
}
