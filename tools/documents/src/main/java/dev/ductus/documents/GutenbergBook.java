package dev.ductus.documents;

import dev.ductus.Byline;
import dev.ductus.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the book inside Project Gutenberg's header, credits and licence, as worded since 1991. */
final class GutenbergBook {
  private static final String HEADER = "e-book header";
  private static final String LICENCE = "e-book licence";
  private static final int MOST_CREDITS = 6;
  private static final String PROJECT =
      "\\h++(?:th(?:e|is)\\h++)?(?:copyrighted\\h++)?project\\h++gutenberg";

  /** A long title takes a marker's closing stars to a later line. */
  private static final String REST = "(?:(?:[^*\\r\\n]*+\\R){0,2}?[^*\\r\\n]++\\*{3}|.*+)\\**+";

  private static final Pattern START =
      Pattern.compile("(?im)^\\h*+\\*{3}\\h*+start\\h++of" + PROJECT + REST);
  private static final Pattern SMALL_PRINT =
      Pattern.compile("(?im)^\\h*+\\*++END\\W{1,3}+THE SMALL PRINT.*+");
  private static final Pattern END =
      Pattern.compile(
          "(?im)^\\h*+(?:\\*++\\h*+end\\h++of"
              + PROJECT
              + "|end\\h++of"
              + PROJECT
              + "(?:['’]s|\\h++e-?(?:book|text))"
              + "|\\*{3}\\h*+start:?\\h++full\\h++licen[cs]e|\\*{3}START\\*\\*THE SMALL PRINT)");
  private static final Pattern CREDIT =
      Pattern.compile(
          "(?i)\\A\\W*+(?:(?:th(?:is|e) )?(?:e-?text|e-?book|file|text) (?:was"
              + " )?)?(?:produced|prepared|transcribed|scanned|digiti[sz]ed|typed|proofread)(?: and"
              + " \\w++)? (?:by|from)|\\A\\W*+(?:transcriber['’]?s?['’]? notes?|credits:)"
              + "|project\\s++gutenberg|distributed\\s++proofread|pgdp\\.net|gutenberg\\.(?:org|net)");
  private static final Pattern AUTHOR = Pattern.compile("(?m)^\\h*+Author\\h*+:(.*+)");
  private static final Pattern BLANK_LINE = Pattern.compile("(?>\\r\\n|\\r|\\n)\\h*+[\\r\\n]");

  private GutenbergBook() {}

  /**
   * Returns the books in a text, or all of it if it has no wrapping, and lists what is left out.
   */
  static List<Span> find(String text, ProseBuilder prose) {
    Matcher start = START.matcher(text);
    if (!start.find()) {
      start = SMALL_PRINT.matcher(text);
      // Some files have the small print after the book, and nothing after that.
      if (!start.find() || text.substring(start.end()).isBlank()) {
        return List.of(untilLicence(text, 0, text.length(), prose));
      }
    }
    List<Span> books = new ArrayList<>();
    header(text.substring(0, start.end()), prose);
    for (boolean more = true; more; ) {
      int from = start.end();
      more = start.find();
      int to = more ? start.end() : text.length();
      books.add(untilLicence(text, afterCredits(text, from, to, prose), to, prose));
    }
    return List.copyOf(books);
  }

  private static void header(String header, ProseBuilder prose) {
    prose.omit(HEADER, header);
    AUTHOR
        .matcher(header)
        .results()
        .forEach(author -> prose.byline(Byline.Origin.AUTHOR_FIELD, author.group(1)));
  }

  private static int afterCredits(String text, int from, int to, ProseBuilder prose) {
    Matcher end = END.matcher(text).region(from, to);
    int limit = end.find() ? end.start() : to;
    Matcher blank = BLANK_LINE.matcher(text).region(from, limit);
    int start = from;
    for (int credits = 0; credits < MOST_CREDITS && blank.find(); ) {
      String paragraph = text.substring(start, blank.start());
      if (!paragraph.isBlank()) {
        if (!CREDIT.matcher(paragraph).find()) {
          break;
        }
        prose.omit("producer's credit", paragraph);
        credits++;
      }
      start = blank.start();
    }
    return start;
  }

  private static Span untilLicence(String text, int from, int to, ProseBuilder prose) {
    Matcher end = END.matcher(text).region(from, to);
    if (!end.find()) {
      return new Span(from, to);
    }
    prose.omit(LICENCE, text.substring(end.start(), to));
    return new Span(from, end.start());
  }
}
