package dev.ductus.documents;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.ductus.spi.Cancellation;
import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.Range;
import org.jsoup.nodes.TextNode;
import org.jsoup.parser.Parser;
import org.jsoup.parser.StreamParser;

/** Reads HTML. Scripts, menus and blocks of code are left out; code and links are locked. */
final class HtmlProse {
  private static final Set<String> UNSEEN =
      names("head title script style template noscript svg math iframe object select textarea rt");
  private static final Set<String> LOCKED = names("code kbd samp tt var blockquote q button");
  private static final Set<String> BLOCKS =
      names(
          "address article aside blockquote caption center dd details div dl dt fieldset figcaption"
              + " figure footer form h1 h2 h3 h4 h5 h6 header hr legend li main ol p pre section"
              + " summary table td th tr ul");
  private static final Pattern SPELLED = Pattern.compile("[ \\t\\r\\n\\f]++|&#?\\w{1,32}+;?");
  private static final Pattern BLANK_LINE = Pattern.compile("\\n[ \\t\\r]*+\\n");
  private static final Pattern CHARSET =
      Pattern.compile("(?i)<meta[^>]{0,200}?charset\\s*+=\\s*+[\"']?(\\w[\\w-]*+)");

  private final Source source;
  private final String text;
  private final boolean readsPreformatted;
  private final ProseBuilder prose;

  private HtmlProse(Source source, String text, boolean readsPreformatted) {
    this.source = source;
    this.text = text;
    this.readsPreformatted = readsPreformatted;
    this.prose = new ProseBuilder(source);
  }

  static Prose read(Source source, String text) {
    Document page = parse(source, text);
    Prose prose = new HtmlProse(source, text, false).read(page);
    // A plain text that was saved as a page is all one preformatted block.
    return prose.text().isBlank() ? new HtmlProse(source, text, true).read(page) : prose;
  }

  /** Parses element by element, so that a page past the limit is refused before it is all read. */
  static Document parse(Source source, String text) {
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
    return meta.find() ? Charsets.legacy(meta.group(1)) : EncodedText.WINDOWS;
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
    return switch (c) {
      case '&' -> "&amp;";
      case '<' -> "&lt;";
      case '>' -> "&gt;";
      default -> encoder.canEncode(Character.toString(c)) ? Character.toString(c) : "&#" + c + ";";
    };
  }

  static String unescape(String html) {
    return html.indexOf('&') < 0 ? html : Parser.unescapeEntities(html, false);
  }

  private Prose read(Document page) {
    prose.omit("title", page.title());
    prose.omit("author tag", page.select("meta[name~=(?i)author|creator]").attr("content"));
    children(page, 0, false);
    prose.lockAll(Addresses.BARE);
    return prose.build();
  }

  private void children(Element parent, int depth, boolean preformatted) {
    for (Node node : parent.childNodes()) {
      if (node instanceof TextNode run) {
        text(run, preformatted);
      } else if (node instanceof Element element) {
        element(element, depth, preformatted);
      } else {
        prose.boundary();
      }
    }
  }

  private void element(Element element, int depth, boolean preformatted) {
    source.check(Limit.NESTING, depth);
    String name = element.normalName();
    Runnable edge = BLOCKS.contains(name) ? prose::paragraph : prose::boundary;
    edge.run();
    if (name.equals("br")) {
      prose.lineBreak();
    } else if (name.equals("pre") && !readsPreformatted) {
      prose.omit("code block", element.wholeText());
    } else if (name.equals("nav") || element.hasAttr("hidden")) {
      prose.omit(name.equals("nav") ? "menu" : "hidden text", element.text());
    } else if (LOCKED.contains(name) || (name.equals("a") && element.hasAttr("href"))) {
      boolean inline = !BLOCKS.contains(name) && element.select("p, div, li").isEmpty();
      anchor(inline, element.sourceRange(), element.sourceRange().startPos());
      prose.lock();
      children(element, depth + 1, preformatted);
      prose.unlock();
      anchor(inline, element.endSourceRange(), element.endSourceRange().endPos());
    } else if (!UNSEEN.contains(name)) {
      children(element, depth + 1, preformatted || name.equals("pre"));
    }
    edge.run();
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
