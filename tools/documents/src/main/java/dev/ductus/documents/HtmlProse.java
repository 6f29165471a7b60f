package dev.ductus.documents;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.ductus.Span;
import dev.ductus.documents.Enclosure.Purpose;
import dev.ductus.documents.Outline.DivisionKind;
import dev.ductus.spi.Cancellation;
import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.nodes.Comment;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.Range;
import org.jsoup.nodes.TextNode;
import org.jsoup.parser.Parser;
import org.jsoup.parser.StreamParser;

/** Reads the text that a page shows. Code, links, quotations and formulas are locked. */
final class HtmlProse {
  private static final Set<String> LOCKED = names("code kbd samp tt var blockquote q button math");
  private static final Set<String> BLOCKS =
      names(
          "address article dialog aside blockquote caption center dd details div dl dt fieldset"
              + " figcaption figure footer form h1 h2 h3 h4 h5 h6 header hr legend li main ol p pre"
              + " section summary table td th tr ul");
  private static final Set<String> REMOVABLE =
      names("blockquote div h1 h2 h3 h4 h5 h6 li ol p span ul");
  private static final Pattern SPELLED = Pattern.compile("[ \\t\\r\\n\\f]++|&#?\\w{1,32}+;?");
  private static final Pattern BLANK_LINE = Pattern.compile("\\n[ \\t\\r]*+\\n");
  private static final Pattern CHARSET =
      Pattern.compile("(?i)<meta[^>]{0,200}?charset\\s*+=\\s*+[\"']?(\\w[\\w-]*+)");

  private final ReadContext source;
  private final String text;
  private final boolean readsAll;
  private final ProseBuilder prose;
  private final CssRules css;
  private final HtmlNotes notes;
  private HtmlColumns columns = new HtmlColumns();

  private HtmlProse(ReadContext source, String text, Document page, boolean readsAll) {
    this.source = source;
    this.text = text;
    this.readsAll = readsAll;
    this.prose = new ProseBuilder(source);
    this.css = CssRules.of(page);
    this.notes = new HtmlNotes(page);
    children(page, 0, false);
    prose.lockAll(BareLinks.BARE);
  }

  static Prose read(ReadContext source, String text) {
    Document page = parse(source, text);
    Prose prose = new HtmlProse(source, text, page, false).prose.build();
    // A plain text that was saved as a page is all one preformatted block, and a header that is
    // never closed holds the whole page.
    return prose.text().isBlank() ? new HtmlProse(source, text, page, true).prose.build() : prose;
  }

  /** Parses element by element, so that a page past the limit is refused before it is all read. */
  static Document parse(ReadContext source, String text) {
    int deepest = source.limit(Limit.NESTING);
    Parser parser = Parser.htmlParser().setTrackPosition(true);
    parser.setMaxDepth((int) Math.min(Integer.MAX_VALUE, deepest + 2L));
    try (StreamParser stream = new StreamParser(parser).parse(text, "")) {
      stream.stream()
          .forEach(
              element -> {
                Cancellation.check();
                source.check(Limit.NESTING, element.parents().size());
              });
      return stream.document();
    }
  }

  /** Returns the encoding that a page names, for use if its bytes are not Unicode. */
  static Charset legacyCharset(byte[] bytes) {
    Matcher meta = CHARSET.matcher(new String(bytes, 0, Math.min(4096, bytes.length), ISO_8859_1));
    return meta.find() ? CharsetLabels.legacy(meta.group(1)) : EncodedText.WINDOWS;
  }

  /** A page of pure ASCII may be served as anything, so it stays ASCII. */
  static UnaryOperator<String> escaper(EncodedText page) {
    boolean ascii = !page.charset().canEncode() || page.text().chars().allMatch(c -> c < 0x80);
    CharsetEncoder encoder = (ascii ? US_ASCII : page.charset()).newEncoder();
    return replacement -> {
      StringBuilder escaped = new StringBuilder();
      replacement.codePoints().forEach(c -> escaped.append(escape(c, encoder)));
      return escaped.toString();
    };
  }

  private static String escape(int c, CharsetEncoder encoder) {
    return encoder.canEncode(Character.toString(c)) ? HtmlWriter.escape(c) : "&#" + c + ";";
  }

  static String unescape(String html) {
    return html.indexOf('&') < 0 ? html : Parser.unescapeEntities(html, false);
  }

  /** Returns the emphasis that a tag stands for. */
  static Set<Emphasis> emphasis(String tag) {
    return switch (tag) {
      case "q" -> Set.of(Emphasis.QUOTED);
      case "b", "strong" -> Set.of(Emphasis.STRONG);
      case "i", "em", "cite", "dfn", "var" -> Set.of(Emphasis.ITALIC);
      case "s", "strike" -> Set.of(Emphasis.STRUCK);
      case "u" -> Set.of(Emphasis.UNDERLINED);
      case "sup" -> Set.of(Emphasis.SUPERSCRIPT);
      case "sub" -> Set.of(Emphasis.SUBSCRIPT);
      case "code", "kbd", "samp", "tt" -> Set.of(Emphasis.CODE);
      default -> Set.of();
    };
  }

  private void children(Element parent, int depth, boolean preformatted) {
    for (Node node : parent.childNodes()) {
      if (node instanceof TextNode run) {
        text(run, preformatted);
      } else if (node instanceof Element element) {
        element(element, depth, preformatted);
      } else if (node instanceof Comment comment) {
        HtmlOmissions.comment(comment.getData(), prose);
        prose.boundary();
      }
    }
  }

  private void element(Element element, int depth, boolean preformatted) {
    source.check(Limit.NESTING, depth);
    String name = element.normalName();
    Runnable edge = BLOCKS.contains(name) ? prose::paragraph : prose::boundary;
    edge.run();
    Map<String, String> style = css.styleOf(element);
    String unseen = HtmlOmissions.unseen(element, style);
    String margin = readsAll ? null : HtmlOmissions.margin(element, style);
    if (unseen != null && notes.note(element) == 0) {
      HtmlOmissions.whole(element, unseen, prose);
    } else if (name.equals("pre") && !readsAll) {
      HtmlOmissions.whole(element, FileTraces.CODE, prose);
    } else if (margin != null && !notes.areIn(element)) {
      margin(element, margin, depth);
    } else if (name.equals("br")) {
      Span tag = span(element.sourceRange());
      prose.lineBreak(tag.start(), tag.end());
    } else if (notes.reference(element) != 0) {
      prose.reference(notes.reference(element));
    } else if (!notes.leadsBack(element)) {
      HtmlOmissions.attributes(element, prose);
      Set<Emphasis> outer = prose.emphasise(CssRules.emphasis(style, emphasis(name)));
      division(element, () -> content(element, depth, preformatted || name.equals("pre")));
      prose.restore(outer);
    }
    edge.run();
  }

  /** A header often holds the title, which is prose. The rest of it is not. */
  private void margin(Element element, String kind, int depth) {
    Element rest = element.clone();
    if (kind.equals(FileTraces.HEADER)) {
      rest.select("h1").remove();
      element.select("h1").forEach(title -> titleIn(element, title, depth));
    }
    rest.select("script, style").remove();
    rest.nodeStream(TextNode.class).forEach(run -> run.text(run.text()));
    rest.select(String.join(",", BLOCKS)).forEach(block -> block.appendText("\n"));
    HtmlOmissions.whole(rest, kind, prose);
  }

  private void titleIn(Element header, Element title, int depth) {
    for (Element at = title.parent(); at != null && !at.equals(header); at = at.parent()) {
      if (at.nameIs("h1") || HtmlOmissions.unseen(at, css.styleOf(at)) != null) {
        return;
      }
    }
    element(title, depth + 1, false);
  }

  private void division(Element element, Runnable content) {
    String name = element.normalName();
    if (notes.note(element) != 0) {
      prose.within(DivisionKind.NOTE, notes.note(element), content);
      return;
    }
    switch (name) {
      case "h1", "h2", "h3", "h4", "h5", "h6" ->
          prose.within(DivisionKind.HEADING, name.charAt(1) - '0', content);
      case "blockquote" -> prose.within(DivisionKind.QUOTATION, 0, content);
      case "ul" -> prose.within(DivisionKind.BULLETS, 0, content);
      case "ol" ->
          prose.within(DivisionKind.NUMBERED, SafeXml.number(element.attr("start"), 1), content);
      case "li" -> prose.within(DivisionKind.ITEM, 0, content);
      case "table" -> {
        HtmlColumns outer = columns;
        columns = new HtmlColumns();
        prose.within(DivisionKind.TABLE, 0, content);
        columns = outer;
      }
      case "tr" -> {
        columns.nextRow();
        boolean headings = element.children().stream().allMatch(cell -> cell.nameIs("th"));
        prose.within(DivisionKind.ROW, headings || element.is("thead > tr") ? 1 : 0, content);
      }
      case "td", "th" -> prose.within(DivisionKind.CELL, columns.place(element), content);
      default -> content.run();
    }
  }

  private void content(Element element, int depth, boolean preformatted) {
    String name = element.normalName();
    boolean link = name.equals("a") && element.hasAttr("href");
    int start = prose.position();
    if (link || LOCKED.contains(name)) {
      boolean inline =
          !BLOCKS.contains(name) && element.hasText() && element.select("p, div, li").isEmpty();
      anchor(inline, element.sourceRange(), element.sourceRange().startPos());
      prose.lock();
      children(element, depth + 1, preformatted);
      prose.unlock();
      anchor(inline, element.endSourceRange(), element.endSourceRange().endPos());
    } else {
      children(element, depth + 1, preformatted);
    }
    if (!span(element.sourceRange()).isEmpty()
        && (link || REMOVABLE.contains(name) || !emphasis(name).isEmpty())) {
      prose.enclose(
          link ? Purpose.LINK : BLOCKS.contains(name) ? Purpose.BLOCK : Purpose.EMPHASIS,
          start,
          span(element.sourceRange()),
          closingTag(element));
    }
  }

  /** The parser may give an element that it closed by itself the tag that made it do so. */
  private Span closingTag(Element element) {
    Span tag = span(element.endSourceRange());
    String own = "</" + element.normalName();
    return text.regionMatches(true, tag.start(), own, 0, own.length()) ? tag : new Span(0, 0);
  }

  private Span span(Range range) {
    int end = Math.min(range.endPos(), text.length());
    return range.isTracked() && range.startPos() < end
        ? new Span(range.startPos(), end)
        : new Span(0, 0);
  }

  private void anchor(boolean inline, Range tag, int at) {
    if (inline && tag.isTracked() && !tag.isImplicit()) {
      prose.anchor(at);
    }
  }

  private void text(TextNode run, boolean preformatted) {
    Range range = run.sourceRange();
    int from = Math.max(0, Math.min(range.startPos(), text.length()));
    String raw = text.substring(from, Math.max(from, Math.min(range.endPos(), text.length())));
    if (!range.isTracked() || !isSame(unescape(raw), run.getWholeText())) {
      prose.fixed(run.text());
      return;
    }
    int done = 0;
    for (Matcher found = SPELLED.matcher(raw); found.find(); done = found.end()) {
      prose.literal(raw.substring(done, found.start()), from + done);
      String part = found.group();
      if (part.startsWith("&")) {
        prose.mapped(unescape(part), from + found.start(), from + found.end());
      } else if (preformatted && BLANK_LINE.matcher(part).find()) {
        prose.paragraph();
      } else {
        prose.space(from + found.start(), from + found.end(), part.indexOf('\n') >= 0);
      }
    }
    prose.literal(raw.substring(done), from + done);
  }

  private static boolean isSame(String a, String b) {
    return a.equals(b) || a.strip().replace("\r\n", "\n").equals(b.strip().replace("\r\n", "\n"));
  }

  private static Set<String> names(String spaced) {
    return Set.of(spaced.split(" ", -1));
  }
}
