package dev.ductus.documents;

import dev.ductus.Span;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Reads HTML that may be a {@link GutenbergBook}. The wrapping and the page numbers are overwritten
 * with spaces first, so that every tag and offset stays where the file has it.
 */
final class GutenbergPage {
  private static final Pattern PROJECT = Pattern.compile("(?i)project\\s++gutenberg");
  private static final Pattern TAG = Pattern.compile("(?is)\\A.*?<body[^<>]*+>|<[^<>]*+>");
  private static final Pattern BLOCK = Pattern.compile("(?i)</?(?:p|div|pre|section|h\\d|hr)\\b");
  private static final Pattern PAGE_NUMBER =
      Pattern.compile("(?s)<span class=[\"']pagenum\\b.{0,200}?</span>");

  private GutenbergPage() {}

  static Prose read(ReadContext source, String page) {
    if (!PROJECT.matcher(page).find()) {
      return HtmlProse.read(source, page);
    }
    char[] visible = page.toCharArray();
    TAG.matcher(page).results().forEach(tag -> hide(tag, visible));
    ProseBuilder wrapping = new ProseBuilder(source);
    BitSet kept = new BitSet();
    for (Span book : GutenbergBook.find(new String(visible), wrapping)) {
      kept.set(book.start(), book.end());
    }
    PAGE_NUMBER.matcher(page).results().forEach(found -> kept.clear(found.start(), found.end()));
    char[] book = page.toCharArray();
    for (int i = kept.nextClearBit(0); i < book.length; i = kept.nextClearBit(i + 1)) {
      book[i] = Character.isWhitespace(visible[i]) ? book[i] : ' ';
    }
    return joined(wrapping.build(), HtmlProse.read(source, new String(book)));
  }

  /** Turns a tag into as much white space, with a blank line if it starts or ends a block. */
  private static void hide(MatchResult tag, char[] text) {
    Arrays.fill(text, tag.start(), tag.end(), ' ');
    if (BLOCK.matcher(tag.group()).lookingAt()) {
      Arrays.fill(text, tag.start(), tag.start() + 2, '\n');
    } else if (tag.group().startsWith("<br")) {
      text[tag.start()] = '\n';
    }
  }

  private static Prose joined(Prose wrapping, Prose book) {
    return new Prose(
        book.text(),
        book.locked(),
        book.pieces(),
        book.outline(),
        book.enclosures(),
        both(wrapping.omissions(), book.omissions()),
        both(wrapping.bylines(), book.bylines()),
        book.warnings());
  }

  private static <T> List<T> both(List<T> first, List<T> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }
}
