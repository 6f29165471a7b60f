package dev.ductus.transformers.en.tone;

import dev.ductus.Analyzer;
import dev.ductus.Document;
import dev.ductus.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Divides a document for rewriting, and locks what is not the writer's prose. */
final class SourceSentences {
  /** The adapters saw nothing longer, and the work of a diff grows with the square. */
  private static final int LONGEST = 480;

  private static final Pattern VERBATIM =
      Pattern.compile(
          "(?ms)^\\h*+```.*?(?:```|\\z)|`[^`\\n"
              + "]{1,500}+`(?!`)|</?[A-Za-z][^<>]{0,200}+>"
              + "|(?:https?://|www\\.)\\S*[\\w/]|(?<![\\w.+-])[\\w.+-]++@\\w[\\w-]*+(?:\\.\\w++)++|(?<!\\w)[@#]\\w++");
  private static final Pattern QUOTATION =
      Pattern.compile("(?<=[\"“])(?<!\\w.)[^\"“”]{1,600}+(?=[\"”])|(?m)^>.++");

  /** A text that is one quotation was handed over to be rewritten. */
  private static final Pattern ALL_QUOTED = Pattern.compile("\\s*+[\"“][^\"“”]*+[\"”]\\W*+");

  private static final Pattern MARKS = Pattern.compile("[ .!?]++");

  private SourceSentences() {}

  /** Returns the sentences, with a long one cut at a comma or else a space. */
  static List<Span> split(Document document, Analyzer analyzer) {
    String text = document.text();
    List<Span> spans = new ArrayList<>();
    for (Span sentence : analyzer.sentenceSpans(document)) {
      int start = sentence.start();
      if (!spans.isEmpty() && continues(text, spans.get(spans.size() - 1).end(), sentence.end())) {
        start = spans.remove(spans.size() - 1).start();
      }
      while (sentence.end() - start > LONGEST) {
        String room = text.substring(start, start + LONGEST);
        int comma = Math.max(room.lastIndexOf(", "), room.lastIndexOf("; ")) + 1;
        int cut = comma > LONGEST / 3 ? comma : room.lastIndexOf(' ');
        int end =
            cut > 0
                ? start + cut
                : text.offsetByCodePoints(start, room.codePointCount(0, LONGEST - 1));
        spans.add(new Span(start, end));
        start = cut > 0 ? end + 1 : end;
      }
      spans.add(new Span(start, sentence.end()));
    }
    return spans;
  }

  /**
   * Returns whether a stretch is only spaced marks, as in "why ? ? ?", or follows no mark at all.
   */
  private static boolean continues(String text, int from, int to) {
    return MARKS.matcher(text).region(from, to).matches()
        || (Character.isLetterOrDigit(text.charAt(from - 1))
            && text.charAt(from) == ' '
            && Character.isLowerCase(text.charAt(from + 1)));
  }

  /** Locks addresses, handles, markup and code, and perhaps quotations. */
  static Document lock(Document document, boolean quotations) {
    List<Span> spans = new ArrayList<>();
    boolean quotes = quotations && !ALL_QUOTED.matcher(document.text()).matches();
    for (Pattern pattern : quotes ? List.of(VERBATIM, QUOTATION) : List.of(VERBATIM)) {
      pattern
          .matcher(document.text())
          .results()
          .forEach(m -> spans.add(new Span(m.start(), m.end())));
    }
    return document.lock(spans);
  }
}
