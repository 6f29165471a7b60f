package dev.ductus.documents;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.commonmark.ext.footnotes.FootnotesExtension;
import org.commonmark.ext.gfm.strikethrough.StrikethroughExtension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.BlockQuote;
import org.commonmark.node.Code;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.ListBlock;
import org.commonmark.node.Node;
import org.commonmark.node.Paragraph;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.SourceSpan;
import org.commonmark.node.Text;
import org.commonmark.node.ThematicBreak;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;

/**
 * Parses Markdown as CommonMark does, with one exception: people indent paragraphs, so an indented
 * block is code only if it does not read like sentences.
 */
final class MarkdownTree {
  private static final Parser PLAIN = parser().build();
  private static final Pattern TOKEN = Pattern.compile("\\S++");
  private static final Pattern WORD =
      Pattern.compile(
          "[\"'“‘(\\[*_£$€]*+[\\p{L}\\p{N}&—–-][\\p{L}\\p{N}\\p{Cf}'’.,:%—–-]*+[\\p{P}]*+");
  private static final Pattern SENTENCE =
      Pattern.compile(
          "\\A\\s*+[\\p{P}&&[^#/]]*+(?:\\p{Lu}\\p{Ll}|[IA]\\b)|\\p{L}[.?!][\"'”’)]?\\s");
  private static final Pattern STATEMENT = Pattern.compile("(?m)(?:[{}]|\\);)\\h*+$| = |\\(\\)");

  private final Node root;
  private final BitSet code = new BitSet();

  MarkdownTree(ReadContext source, String text) {
    int deepest = (int) Math.min(Integer.MAX_VALUE, source.limit(Limit.NESTING) + 1L);
    Parser.Builder parser =
        parser()
            .includeSourceSpans(IncludeSourceSpans.BLOCKS_AND_INLINES)
            .maxOpenBlockParsers(deepest)
            .maxInlineNesting(deepest);
    Node strict = parser.build().parse(text);
    boolean indentsProse = false;
    for (Node node : descendants(strict)) {
      if (node instanceof IndentedCodeBlock block && isProse(block.getLiteral())) {
        indentsProse = true;
      } else if (node instanceof IndentedCodeBlock) {
        code.set(start(node), end(node));
      }
    }
    parser.enabledBlockTypes(
        Set.of(
            BlockQuote.class,
            Heading.class,
            FencedCodeBlock.class,
            HtmlBlock.class,
            ThematicBreak.class,
            ListBlock.class));
    root = indentsProse ? parser.build().parse(text) : strict;
  }

  private static Parser.Builder parser() {
    return Parser.builder()
        .extensions(
            List.of(
                TablesExtension.create(),
                StrikethroughExtension.builder().requireTwoTildes(true).build(),
                FootnotesExtension.create()));
  }

  private static boolean isProse(String block) {
    long all = TOKEN.matcher(block).results().count();
    long words =
        TOKEN.matcher(block).results().filter(t -> WORD.matcher(t.group()).matches()).count();
    long statements = STATEMENT.matcher(block).results().count();
    return words * 4 >= all * 3 && statements * 40 < all && SENTENCE.matcher(block).find();
  }

  Node root() {
    return root;
  }

  /** Returns whether a paragraph is code that was parsed along with indented prose. */
  boolean isIndentedCode(Node node) {
    return node instanceof Paragraph && end(node) > 0 && code.get(end(node) - 1);
  }

  /** Returns the characters that some Markdown shows, less its hard line breaks. */
  static String shown(String markdown) {
    return shown(PLAIN.parse(markdown));
  }

  static String shown(Node parent) {
    StringBuilder text = new StringBuilder();
    for (Node node : descendants(parent)) {
      if (node instanceof Text run) {
        text.append(run.getLiteral());
      } else if (node instanceof Code span) {
        text.append(span.getLiteral());
      } else if (node instanceof SoftLineBreak) {
        text.append(' ');
      }
    }
    return text.toString();
  }

  /** Returns a node and all below it, in the order of the text. */
  static List<Node> descendants(Node top) {
    List<Node> found = new ArrayList<>();
    Deque<Node> pending = new ArrayDeque<>(List.of(top));
    while (!pending.isEmpty()) {
      Node node = pending.pop();
      found.add(node);
      for (Node child = node.getLastChild(); child != null; child = child.getPrevious()) {
        pending.push(child);
      }
    }
    return found;
  }

  /** Returns the HTML that a node is, or the empty string. */
  static String html(Node node) {
    if (node instanceof HtmlInline tag) {
      return tag.getLiteral();
    }
    return node instanceof HtmlBlock block ? block.getLiteral().stripLeading() : "";
  }

  /** Returns where a node starts in the text, or 0 if that is not known. */
  static int start(Node node) {
    List<SourceSpan> spans = node.getSourceSpans();
    return spans.isEmpty() ? 0 : spans.get(0).getInputIndex();
  }

  static int end(Node node) {
    List<SourceSpan> spans = node.getSourceSpans();
    if (spans.isEmpty()) {
      return 0;
    }
    SourceSpan last = spans.get(spans.size() - 1);
    return last.getInputIndex() + last.getLength();
  }
}
