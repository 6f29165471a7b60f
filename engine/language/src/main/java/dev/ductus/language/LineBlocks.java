package dev.ductus.language;

import dev.ductus.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Cuts a text at the line ends that no sentence crosses: those of paragraphs, headings and items.
 */
public final class LineBlocks {
  private static final Pattern LINE_END = Pattern.compile("\\R\\s*+");
  private static final Pattern BLANK_LINE = Pattern.compile("\\R\\h*+\\R");
  private static final Pattern ITEM = Pattern.compile("(?:[-*•#>]++|\\d{1,3}[.)])\\h");

  /** Lines of these lengths were probably broken by wrapping, not by the writer. */
  private static final Span WRAPPED = new Span(45, 100);

  private LineBlocks() {}

  /**
   * Returns the blocks, in order.
   *
   * @param leadsOn whether a word cannot be a sentence's last, as an article or a title cannot
   */
  public static List<Span> of(String text, Predicate<String> leadsOn) {
    List<Span> blocks = new ArrayList<>();
    Matcher lineEnd = LINE_END.matcher(text);
    int blockStart = 0;
    int lineStart = 0;
    while (lineEnd.find()) {
      if (lineEnd.end() < text.length()
          && (BLANK_LINE.matcher(lineEnd.group()).find()
              || endsBlock(text, new Span(lineStart, lineEnd.start()), lineEnd.end(), leadsOn))) {
        blocks.add(new Span(blockStart, lineEnd.start()));
        blockStart = lineEnd.end();
      }
      lineStart = lineEnd.end();
    }
    blocks.add(new Span(blockStart, text.length()));
    return blocks;
  }

  private static boolean endsBlock(String text, Span line, int next, Predicate<String> leadsOn) {
    if (ITEM.matcher(text).region(next, text.length()).lookingAt()) {
      return true;
    }
    String content = line.of(text).strip();
    String last = content.substring(content.lastIndexOf(' ') + 1);
    boolean runsOn = Character.isLowerCase(text.codePointAt(next)) || leadsOn.test(last);
    return !runsOn && (content.length() < WRAPPED.start() || content.length() > WRAPPED.end());
  }
}
