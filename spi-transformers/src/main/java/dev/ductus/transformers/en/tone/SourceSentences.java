package dev.ductus.transformers.en.tone;

import dev.ductus.Analyzer;
import dev.ductus.Document;
import dev.ductus.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Divides a document for rewriting, and locks what is not the writer's prose. */
final class SourceSentences {
  /** The models saw nothing longer, and the work of a diff grows with the square. */
  private static final int LONGEST = 480;

  private static final Pattern VERBATIM =
      Pattern.compile(
          "(?ms)^\\h*+```.*?(?:```|\\z)|`[^`\\n"
              + "]{1,500}+`(?!`)|</?[A-Za-z][^<>]{0,200}+>"
              + "|(?:https?://|www\\.)\\S*[\\w/]|(?<![\\w.+-])[\\w.+-]++@\\w[\\w-]*+(?:\\.\\w++)++|(?<!\\w)[@#]\\w++");

  /** Maths, placeholders, flags, paths and the names in programs. */
  private static final Pattern NOTATION =
      Pattern.compile(
          String.join(
              "|",
              "(?<![\\w$])\\$\\$?(?![\\s\\d$])[^$\\n]{1,200}+(?<!\\s)\\$\\$?(?!\\w)",
              "\\\\\\(.{1,200}?\\\\\\)|\\\\[a-zA-Z]++",
              "[$%]?\\{\\{?[^{}\\n]{0,60}+}}?|%(?:\\d\\$)?[sd]\\b|(?<!\\w):[a-z_]{3,30}+:",
              "(?<!\\S)--?[a-zA-Z][\\w-]*+",
              "(?<![\\w/.-])[~.]{0,2}+/[\\w.-]++/[\\w./-]*+",
              "\\b[a-z]{2,}+(?:_[a-z\\d]{2,}+)++|\\b_num_"));

  /** A name inside a sentence, and an acronym that stands where a noun would. */
  private static final Pattern NAME =
      Pattern.compile(
          "(?<=[\\p{Ll}\\d],? |\\b(?:Mrs?|Ms|Dr|Prof)\\."
              + " )(?!(?:Im|Ive|Ill|Id|Lol|Pls|\\w+n'?t)\\b)\\p{Lu}\\p{Ll}++|(?<=\\b(?:[Tt]he|[Aa]n|a|[Mm]y|your|our|his|their|in|via|by)"
              + " )\\p{Lu}{1,4}+\\b");

  private static final Pattern ABBREVIATION =
      Pattern.compile(
          "(?i)\\b(?:esp|govt|approx|appt|dept|mins?|hrs?|secs?|tbsp|tsp|tabs|ft|mi|oz|fig|etc|misc|max"
              + "|avg|est|incl|excl|ref|pkg|mon|tues?|wed|thurs?|fri|[b-df-hj-np-tv-xz]{2,5})\\.$");
  private static final int LONGEST_ABBREVIATION = 8;
  private static final Pattern PRONOUN = Pattern.compile(" (?:i|you|he|she|it|we|they)\\b");
  private static final Pattern QUOTATION =
      Pattern.compile(
          "(?<=[\"“])(?<!\\w.)[^\"“”]{1,600}+(?=[\"”])|(?<=[:,]"
              + " ['‘]).{1,600}?(?=['’](?!\\w))|(?m)^>.++");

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
   * Returns whether a stretch is only spaced marks, as in "why ? ? ?", or goes on in lower case
   * after no mark or the stop of an abbreviation.
   */
  private static boolean continues(String text, int from, int to) {
    if (MARKS.matcher(text).region(from, to).matches()) {
      return true;
    }
    boolean abbreviated =
        ABBREVIATION
                .matcher(text)
                .region(Math.max(0, from - LONGEST_ABBREVIATION), from)
                .useTransparentBounds(true)
                .find()
            && !PRONOUN.matcher(text).region(from, to).lookingAt();
    return (abbreviated || Character.isLetterOrDigit(text.charAt(from - 1)))
        && text.charAt(from) == ' '
        && Character.isLowerCase(text.charAt(from + 1));
  }

  /** Locks addresses, handles, markup and notation, and for a register names and quotations. */
  static Document lock(Document document, boolean register) {
    List<Pattern> patterns = new ArrayList<>(List.of(VERBATIM, NOTATION));
    if (register) {
      patterns.add(NAME);
      if (!ALL_QUOTED.matcher(document.text()).matches()) {
        patterns.add(QUOTATION);
      }
    }
    List<Span> spans = new ArrayList<>();
    for (Pattern pattern : patterns) {
      pattern
          .matcher(document.text())
          .results()
          .forEach(m -> spans.add(new Span(m.start(), m.end())));
    }
    return document.lock(spans);
  }
}
