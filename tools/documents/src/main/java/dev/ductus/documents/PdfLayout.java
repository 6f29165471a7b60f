package dev.ductus.documents;

import static dev.ductus.Byline.Origin.MARGIN;

import dev.ductus.documents.PdfLines.Line;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Turns a PDF's lines back into paragraphs: less page furniture, and with broken words mended. */
final class PdfLayout {
  private static final Pattern PAGE_NUMBER =
      Pattern.compile("(?i)[-– ]*+(?:page )?\\d{1,4}(?: ?(?:/|of) ?\\d{1,4})?[-– ]*+");
  private static final Pattern SENTENCE_END = Pattern.compile("[.?!…:][\"'”’)\\]]{0,3}\\d{0,2}$");
  private static final Pattern BULLET = Pattern.compile("[•◦▪‣\\p{Co}]\\h*+");
  private static final Pattern WORD = Pattern.compile("\\p{L}++(?:-\\p{L}++)?");
  private static final Pattern BROKEN_WORD = Pattern.compile("(?<!\\p{L})(\\p{L}++)[-‐]$");
  private static final int NEIGHBOURS = 40;

  private final List<Line> lines;
  private final double pitch;
  private final boolean marksParagraphs;
  private final Set<String> words = new HashSet<>();
  private final boolean hyphenates;

  private PdfLayout(List<Line> lines) {
    this.lines = lines;
    double[] steps = joints().mapToDouble(this::step).filter(step -> step > 0.5).sorted().toArray();
    pitch = steps.length == 0 ? 1.2 : steps[steps.length / 4];
    marksParagraphs = joints().filter(this::isMarkedBreak).count() * 40 > lines.size();
    lines.forEach(line -> WORD.matcher(fold(line)).results().forEach(w -> words.add(w.group())));
    long hyphens = joints().filter(i -> halves(i).size() == 2).count();
    hyphenates =
        (hyphens >= 3 && hyphens * 20 > lines.size())
            || joints().anyMatch(i -> halves(i).size() == 2 && isKnown(halves(i), ""));
  }

  static void add(List<Line> all, ProseBuilder prose) {
    new PdfLayout(withoutFurniture(all, prose)).addTo(prose);
  }

  /** Drops a page's top or bottom line if it is a number, or if many pages repeat it. */
  private static List<Line> withoutFurniture(List<Line> all, ProseBuilder prose) {
    Map<Integer, List<Line>> pages = all.stream().collect(Collectors.groupingBy(Line::page));
    Set<Line> tops = new HashSet<>();
    Set<Line> edges = new HashSet<>();
    for (List<Line> page : pages.values()) {
      List<Line> sorted = page.stream().sorted(Comparator.comparing(Line::y)).toList();
      sorted.stream().filter(l -> l.y() - sorted.get(0).y() < 1).forEach(tops::add);
      sorted.stream().filter(l -> sorted.get(page.size() - 1).y() - l.y() < 1).forEach(edges::add);
    }
    edges.addAll(tops);
    Map<String, Integer> repeats = new HashMap<>();
    edges.forEach(line -> repeats.merge(shape(line), 1, Integer::sum));
    Set<String> listed = new HashSet<>();
    List<Line> kept = new ArrayList<>();
    for (Line line : all) {
      if (edges.contains(line)
          && (PAGE_NUMBER.matcher(line.text()).matches()
              || repeats.getOrDefault(shape(line), 0) >= Math.max(2, pages.size() * 0.4))) {
        String kind = tops.contains(line) ? FileTraces.HEADER : FileTraces.FOOTER;
        if (listed.add(shape(line))) {
          prose.omit(kind, line.text());
          prose.byline(MARGIN, PAGE_NUMBER.matcher(line.text()).matches() ? "" : line.text());
        }
      } else {
        kept.add(line);
      }
    }
    return kept;
  }

  private static String shape(Line line) {
    return Math.round(line.y() / 4) + " " + line.text().replaceAll("\\d++", "0");
  }

  private void addTo(ProseBuilder prose) {
    for (int i = 0; i < lines.size(); i++) {
      String text = lines.get(i).text();
      Matcher bullet = BULLET.matcher(text);
      text = bullet.lookingAt() ? text.substring(bullet.end()) : text;
      if (i + 1 == lines.size() || endsParagraph(i)) {
        prose.plain(text);
        prose.paragraph();
      } else if (text.endsWith("\u00AD") || isHyphenated(i)) {
        prose.plain(text.substring(0, text.length() - 1));
      } else {
        prose.plain(text.matches("(?s).*\\S[-‐–—]") ? text : text + " ");
      }
    }
  }

  private boolean endsParagraph(int i) {
    Line line = lines.get(i);
    Line next = lines.get(i + 1);
    if (BULLET.matcher(next.text()).lookingAt()) {
      return true;
    }
    if (Character.isLowerCase(next.text().charAt(0)) && !endsSentence(line)) {
      return false;
    }
    if (isMarkedBreak(i) || Math.abs(next.size() / line.size() - 1) > 0.1) {
      return true;
    }
    // At the foot of a page or column no gap can show, so a short last line is all there is.
    double room = margin(i) - line.right();
    double firstWord = (next.text() + " ").indexOf(' ') + 1.0;
    double needed = (next.right() - next.left()) * firstWord / next.text().length();
    return (endsSentence(line) && (!marksParagraphs || step(i) <= 0) && room > needed + line.size())
        || (room > needed + (margin(i) - line.left()) / 3 && !marksParagraphs);
  }

  private boolean isMarkedBreak(int i) {
    Line line = lines.get(i);
    double indent = (lines.get(i + 1).left() - line.left()) / line.size();
    return step(i) > pitch * 1.2 || (endsSentence(line) && indent > 0.8 && indent < 6);
  }

  /** Returns the distance down to the next line in font sizes, or 0 if it is on another page. */
  private double step(int i) {
    Line line = lines.get(i);
    Line next = lines.get(i + 1);
    return next.page() == line.page() ? (next.y() - line.y()) / line.size() : 0;
  }

  /** Returns how far right the lines of this one's column reach. */
  private double margin(int i) {
    Line line = lines.get(i);
    return lines
        .subList(Math.max(0, i - NEIGHBOURS), Math.min(lines.size(), i + NEIGHBOURS))
        .stream()
        .filter(other -> Math.abs(other.left() - line.left()) < 6 * line.size())
        .mapToDouble(Line::right)
        .max()
        .orElse(line.right());
  }

  /** The rest of the document tells a typesetter's hyphen from the writer's. */
  private boolean isHyphenated(int i) {
    List<String> halves = halves(i);
    return halves.size() == 2 && hyphenates && !isKnown(halves, "-");
  }

  private boolean isKnown(List<String> halves, String joint) {
    return words.contains(String.join(joint, halves));
  }

  private List<String> halves(int i) {
    Matcher first = BROKEN_WORD.matcher(fold(lines.get(i)));
    Matcher second = WORD.matcher(lines.get(i + 1).text());
    return first.find() && second.lookingAt() && Character.isLowerCase(second.group().charAt(0))
        ? List.of(first.group(1), second.group())
        : List.of();
  }

  private IntStream joints() {
    return IntStream.range(0, lines.size() - 1);
  }

  private static boolean endsSentence(Line line) {
    return SENTENCE_END.matcher(line.text()).find();
  }

  private static String fold(Line line) {
    return line.text().toLowerCase(Locale.ROOT);
  }
}
