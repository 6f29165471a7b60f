package dev.ductus.documents;

import static dev.ductus.documents.MarkdownTree.end;
import static dev.ductus.documents.MarkdownTree.start;

import dev.ductus.Span;
import dev.ductus.documents.Enclosure.Purpose;
import dev.ductus.documents.Outline.DivisionKind;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.commonmark.ext.footnotes.FootnoteDefinition;
import org.commonmark.ext.footnotes.FootnoteReference;
import org.commonmark.ext.gfm.strikethrough.Strikethrough;
import org.commonmark.ext.gfm.tables.TableBlock;
import org.commonmark.ext.gfm.tables.TableCell;
import org.commonmark.ext.gfm.tables.TableHead;
import org.commonmark.ext.gfm.tables.TableRow;
import org.commonmark.node.Block;
import org.commonmark.node.BlockQuote;
import org.commonmark.node.BulletList;
import org.commonmark.node.Code;
import org.commonmark.node.Delimited;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.HardLineBreak;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.Image;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.Link;
import org.commonmark.node.LinkReferenceDefinition;
import org.commonmark.node.ListItem;
import org.commonmark.node.Node;
import org.commonmark.node.OrderedList;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.StrongEmphasis;
import org.commonmark.node.Text;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/** Reads Markdown. Blocks of code are left out; inline code, links and quotations are locked. */
final class MarkdownProse {
  /** An escape, an entity, or the attributes that pandoc and kramdown allow after an element. */
  private static final Pattern SPELLED =
      Pattern.compile("\\\\\\p{Punct}|&#?\\w{1,32};| ?\\{(?::? ?[#.]\\p{L}|width=)[^{}]{0,200}+}");

  private static final Pattern TAG = Pattern.compile("<(/?)([a-zA-Z][\\w:-]*+)");
  private static final Set<String> VERBATIM = Set.of("a", "code", "kbd", "samp", "tt", "var");
  private static final Pattern TOKEN = Pattern.compile("\\||[^\\s|]++|\\s++");
  private static final Pattern TEMPLATE =
      Pattern.compile("\\{[{%][^\\n]{0,300}?[%}]}|\\[\\[[^\\n\\]]{1,200}+]]|(?m:^\\[[ xX]] )");

  private final ReadContext source;
  private final String text;
  private final ProseBuilder prose;
  private final MarkdownTree tree;
  private final BitSet maths = new BitSet();
  private final Map<String, Integer> notes = new HashMap<>();
  private final Set<String> defined = new HashSet<>();
  private final Set<String> linked = new HashSet<>();
  private final Deque<OpenTag> openTags = new ArrayDeque<>();
  private int column;

  /** How many things have been met that are not prose, and that no edit may take with it. */
  private int fixtures;

  private record OpenTag(String name, Set<Emphasis> outer) {}

  private MarkdownProse(ReadContext source, String text) {
    this.source = source;
    this.text = text;
    this.prose = new ProseBuilder(source);
    int body = MarkdownFrontMatter.read(text, prose);
    this.tree = new MarkdownTree(source, " ".repeat(body) + text.substring(body));
  }

  static Prose read(ReadContext source, String text) {
    return new MarkdownProse(source, text).read();
  }

  private Prose read() {
    MarkdownEscapes.MATHS.matcher(text).results().forEach(m -> maths.set(m.start(), m.end()));
    for (Node node : MarkdownTree.descendants(tree.root())) {
      if (node instanceof FootnoteReference reference) {
        notes.putIfAbsent(fold(reference.getLabel()), notes.size() + 1);
      } else if (node instanceof Link link) {
        linked.add(link.getDestination());
      }
    }
    children(tree.root(), 0);
    prose.lockAll(BareLinks.BARE);
    prose.lockAll(TEMPLATE);
    prose.lockAll(MarkdownEscapes.MATHS);
    return prose.build();
  }

  private void children(Node parent, int depth) {
    source.check(Limit.NESTING, depth);
    Set<String> unclosed = new HashSet<>();
    for (Node node = parent.getFirstChild(); node != null; node = node.getNext()) {
      Node last = endOfUnseen(node, unclosed);
      if (last != null) {
        html(text.substring(start(node), Math.max(start(node), end(last))));
        node = last;
      } else if (node instanceof Block || node instanceof TableCell || node instanceof TableRow) {
        block(node, depth + 1);
      } else {
        inline(node, depth + 1);
      }
    }
  }

  private void block(Node node, int depth) {
    prose.paragraph();
    int position = prose.position();
    int before = fixtures;
    Runnable content = () -> children(node, depth);
    if (node instanceof FencedCodeBlock code) {
      omit(FileTraces.CODE, code.getLiteral());
    } else if (node instanceof IndentedCodeBlock || tree.isIndentedCode(node)) {
      omit(FileTraces.CODE, raw(node));
    } else if (node instanceof HtmlBlock html) {
      html(html.getLiteral());
    } else if (node instanceof LinkReferenceDefinition link) {
      fixtures++;
      FileTraces.withPaths(
          prose, FileTraces.LINK_TARGET, linked.contains(link.getDestination()) ? "" : raw(node));
    } else if (node instanceof FootnoteDefinition note) {
      note(note, content);
    } else {
      division(node, content);
    }
    while (!openTags.isEmpty()) {
      closeTag();
    }
    prose.restore(Set.of());
    prose.paragraph();
    if (node instanceof Block && fixtures == before) {
      prose.enclose(Purpose.BLOCK, position, withGap(node), new Span(0, 0));
    }
  }

  private void division(Node node, Runnable content) {
    if (node instanceof Heading heading) {
      prose.within(DivisionKind.HEADING, heading.getLevel(), content);
    } else if (node instanceof BlockQuote) {
      prose.within(DivisionKind.QUOTATION, 0, () -> prose.locked(content));
    } else if (node instanceof BulletList) {
      prose.within(DivisionKind.BULLETS, 0, content);
    } else if (node instanceof OrderedList list) {
      prose.within(DivisionKind.NUMBERED, list.getMarkerStartNumber(), content);
    } else if (node instanceof ListItem) {
      prose.within(DivisionKind.ITEM, 0, content);
    } else if (node instanceof TableBlock) {
      prose.within(DivisionKind.TABLE, 0, content);
    } else if (node instanceof TableRow) {
      column = 0;
      prose.within(DivisionKind.ROW, node.getParent() instanceof TableHead ? 1 : 0, content);
    } else if (node instanceof TableCell) {
      prose.within(DivisionKind.CELL, column++, content);
    } else {
      content.run();
    }
  }

  private void note(FootnoteDefinition note, Runnable content) {
    Integer number = notes.get(fold(note.getLabel()));
    if (number != null && defined.add(fold(note.getLabel()))) {
      fixtures++;
      prose.within(DivisionKind.NOTE, number, content);
    } else {
      omit(FileTraces.UNUSED_NOTE, raw(note));
    }
  }

  /** Returns a block with the blank lines that part it from a neighbour. */
  private static Span withGap(Node block) {
    Node before = block.getPrevious();
    Node after = block.getNext();
    int from = before == null || end(before) == 0 ? start(block) : end(before);
    int to = before == null && after != null ? start(after) : end(block);
    return new Span(Math.min(from, start(block)), Math.max(to, end(block)));
  }

  private void inline(Node node, int depth) {
    if (node instanceof Text run) {
      text(run);
    } else if (node instanceof SoftLineBreak) {
      softBreak(node);
    } else if (node instanceof HardLineBreak) {
      Span gap = gapAround(node);
      prose.lineBreak(gap.start(), gap.end());
    } else if (node instanceof Code code) {
      verbatim(node, () -> code(code));
    } else if (node instanceof Link link) {
      target(FileTraces.LINK_TARGET, "", link.getDestination(), link.getTitle());
      verbatim(node, () -> enclosed(node, Purpose.LINK, Set.of(), depth));
    } else if (node instanceof Image image) {
      fixtures++;
      prose.boundary();
      target(
          FileTraces.PICTURE, MarkdownTree.shown(image), image.getDestination(), image.getTitle());
    } else if (node instanceof FootnoteReference reference) {
      fixtures++;
      prose.reference(notes.getOrDefault(fold(reference.getLabel()), -1));
    } else if (node instanceof HtmlInline html) {
      tag(html);
    } else if (node instanceof Delimited) {
      Emphasis emphasis =
          node instanceof Strikethrough
              ? Emphasis.STRUCK
              : node instanceof StrongEmphasis ? Emphasis.STRONG : Emphasis.ITALIC;
      prose.boundary();
      enclosed(node, Purpose.DELIMITERS, Set.of(emphasis), depth);
      prose.boundary();
    } else {
      children(node, depth);
    }
  }

  private void target(String kind, String words, String address, @Nullable String title) {
    FileTraces.withPaths(
        prose, kind, words, HtmlOmissions.withoutData(address), title == null ? "" : title);
  }

  private void verbatim(Node node, Runnable content) {
    if (node.getFirstChild() instanceof Image && node.getFirstChild().getNext() == null) {
      content.run();
      return;
    }
    prose.anchor(start(node));
    prose.locked(content);
    prose.anchor(end(node));
  }

  private void enclosed(Node node, Purpose purpose, Set<Emphasis> emphasis, int depth) {
    int position = prose.position();
    Set<Emphasis> outer = prose.emphasise(emphasis);
    children(node, depth);
    prose.restore(outer);
    Node first = node.getFirstChild();
    Node last = node.getLastChild();
    if (first != null && start(node) < start(first) && start(first) <= end(last)) {
      Span closing = new Span(Math.min(end(last), end(node)), end(node));
      prose.enclose(purpose, position, new Span(start(node), start(first)), closing);
    }
  }

  /** Finds each word in the source, where a line end or a table's escape may lie between two. */
  private void code(Code code) {
    int position = prose.position();
    Set<Emphasis> outer = prose.emphasise(Set.of(Emphasis.CODE));
    int base = start(code);
    String raw = raw(code);
    String literal = code.getLiteral().strip();
    int at = 0;
    while (at < raw.length() && raw.charAt(at) == '`') {
      at++;
    }
    int first = -1;
    String gap = "";
    for (Matcher token = TOKEN.matcher(literal); token.find(); ) {
      String word = token.group();
      int found = raw.indexOf(word, at);
      if (word.isBlank()) {
        gap = word;
      } else if (found < 0) {
        prose.fixed(gap + word);
        gap = "";
      } else {
        if (!gap.isEmpty()) {
          prose.mapped(gap, base + at, base + found);
        }
        gap = "";
        first = first < 0 ? found : first;
        at = found + word.length();
        prose.mapped(word, base + found, base + at);
      }
    }
    prose.restore(outer);
    if (first > 0) {
      prose.enclose(
          Purpose.EMPHASIS, position, new Span(base, base + first), new Span(base + at, end(code)));
    }
  }

  private void softBreak(Node node) {
    Span gap = gapAround(node);
    if (gap.end() == 0) {
      prose.fixed(" ");
    } else {
      prose.space(gap.start(), gap.end(), true);
    }
  }

  /** Returns all that lies between the words on either side of a line end, if that is known. */
  private Span gapAround(Node node) {
    Node before = node.getPrevious();
    Node after = node.getNext();
    if (before == null || after == null || end(before) == 0 || end(after) == 0) {
      return new Span(0, 0);
    }
    int from = end(before);
    while (from > start(before) && text.charAt(from - 1) == ' ') {
      from--;
    }
    return new Span(from, Math.max(from, start(after)));
  }

  /**
   * If a node opens an element that is not shown, returns the sibling that closes it.
   *
   * @param unclosed the bare tags whose end has been looked for in vain among these siblings
   */
  private @Nullable Node endOfUnseen(Node node, Set<String> unclosed) {
    Matcher tag = TAG.matcher(MarkdownTree.html(node));
    if (!tag.lookingAt() || !tag.group(1).isEmpty()) {
      return null;
    }
    Element element = element(MarkdownTree.html(node), tag);
    if (element == null
        || element.tag().isEmpty()
        || (element.attributesSize() == 0 && unclosed.contains(element.normalName()))
        || HtmlOmissions.unseen(element, CssRules.NONE.styleOf(element)) == null) {
      return null;
    }
    int open = 0;
    Node last = node;
    for (Node next = node; next != null && (next.equals(node) || open > 0); next = next.getNext()) {
      last = next;
      for (Matcher inner = TAG.matcher(MarkdownTree.html(next)); inner.find(); ) {
        if (inner.group(2).equalsIgnoreCase(tag.group(2))) {
          open += inner.group(1).isEmpty() ? 1 : -1;
        }
      }
    }
    // A word in angle brackets, such as <title>, is more often meant to be read.
    if (open > 0 && element.attributesSize() == 0) {
      unclosed.add(element.normalName());
      return null;
    }
    return last;
  }

  private static @Nullable Element element(String html, Matcher tag) {
    return Jsoup.parse(html).getElementsByTag(tag.group(2)).first();
  }

  /** Lists a stretch of HTML, which is never prose. */
  private void html(String html) {
    Prose page = HtmlProse.read(source, html);
    omit("HTML block", page.text());
    page.omissions().forEach(omission -> prose.omit(omission.kind(), omission.text()));
    page.bylines().forEach(byline -> prose.byline(byline.origin(), byline.text()));
  }

  private void tag(HtmlInline node) {
    prose.boundary();
    String html = node.getLiteral();
    Matcher tag = TAG.matcher(html);
    String name = tag.lookingAt() ? fold(tag.group(2)) : "";
    if (name.equals("br")) {
      prose.lineBreak(start(node), end(node));
    } else if (name.isEmpty() || name.equals("img")) {
      html(html);
    } else if (!tag.group(1).isEmpty()) {
      if (!openTags.isEmpty() && openTags.element().name().equals(name)) {
        closeTag();
      }
    } else {
      Element element = element(html, tag);
      if (element == null || !element.tag().isKnownTag()) {
        omit("HTML tag", html);
      } else {
        HtmlOmissions.attributes(element, prose);
      }
      if (!html.endsWith("/>")
          && (VERBATIM.contains(name) || !HtmlProse.emphasis(name).isEmpty())) {
        openTags.push(new OpenTag(name, prose.emphasise(HtmlProse.emphasis(name))));
        if (VERBATIM.contains(name)) {
          prose.lock();
        }
      }
    }
  }

  private void closeTag() {
    OpenTag tag = openTags.pop();
    prose.restore(tag.outer());
    if (VERBATIM.contains(tag.name())) {
      prose.unlock();
    }
  }

  private void text(Text run) {
    int from = start(run);
    boolean spaced = run.getLiteral().endsWith(" ") || run.getLiteral().endsWith("\t");
    String raw = spaced ? raw(run) : raw(run).stripTrailing();
    String spelled =
        SPELLED.matcher(raw).replaceAll(m -> Matcher.quoteReplacement(plain(m.group())));
    if (raw.equals(run.getLiteral()) && !raw.contains("{")) {
      prose.literal(raw, from);
    } else if (spelled.equals(run.getLiteral())) {
      spelledOut(raw, from);
    } else {
      prose.fixed(run.getLiteral());
    }
  }

  private void spelledOut(String raw, int from) {
    int done = 0;
    for (Matcher found = SPELLED.matcher(raw); found.find(); ) {
      if (found.group().startsWith("&") || !maths.get(from + found.start())) {
        prose.literal(raw.substring(done, found.start()), from + done);
        done = found.end();
        if (found.group().length() > 2 && found.group().endsWith("}")) {
          omit("attribute", found.group());
          prose.boundary();
        } else {
          prose.mapped(plain(found.group()), from + found.start(), from + found.end());
        }
      }
    }
    prose.literal(raw.substring(done), from + done);
  }

  private void omit(String kind, String content) {
    fixtures++;
    prose.omit(kind, content);
  }

  private String raw(Node node) {
    return text.substring(start(node), Math.max(start(node), end(node)));
  }

  private static String fold(String label) {
    return label.toLowerCase(Locale.ROOT);
  }

  private static String plain(String escape) {
    return escape.startsWith("\\") ? escape.substring(1) : HtmlProse.unescape(escape);
  }
}
