package dev.ductus.documents;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.commonmark.ext.footnotes.FootnotesExtension;
import org.commonmark.ext.gfm.strikethrough.StrikethroughExtension;
import org.commonmark.ext.gfm.tables.TableCell;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.Block;
import org.commonmark.node.BlockQuote;
import org.commonmark.node.Code;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.HardLineBreak;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.Image;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.SourceSpan;
import org.commonmark.node.Text;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;
import org.jsoup.Jsoup;

/** Reads Markdown. Blocks of code are left out; inline code, links and quotations are locked. */
final class MarkdownProse {
  private static final Pattern FRONT_MATTER =
      Pattern.compile(
          "(---|\\+\\+\\+)\\h*+\\R[\\w\"-]++\\h*+[:=](?s:.*?)\\R(?:\\1|\\.\\.\\.)\\h*+(?=\\R|\\z)");
  private static final Pattern SPELLED = Pattern.compile("\\\\\\p{Punct}|&#?\\w{1,32};");
  private static final Pattern SPECIAL = Pattern.compile("[\\\\*_`\\[\\]<>~|#]|&(?=[#\\w])");
  private static final Pattern VERBATIM_TAG =
      Pattern.compile("(?i)<(/?)(?:a|code|kbd|samp|tt|var)(?:\\s[^>]*+)?(?<!/)>");
  private static final Pattern TEMPLATE_OR_MATH =
      Pattern.compile(
          "\\{[{%][^\\n"
              + "]{0,300}?[%}]}|\\$\\$[^$]{1,2000}+\\$\\$|\\$[^\\s\\d$][^\\n"
              + "$]{0,200}+(?<=\\S)\\$|\\[\\[[^\\n"
              + "\\]]{1,200}+]]|(?m:^\\[[ xX]] )");

  private final Source source;
  private final String text;
  private final ProseBuilder prose;
  private int openTags;

  private MarkdownProse(Source source, String text) {
    this.source = source;
    this.text = text;
    this.prose = new ProseBuilder(source);
  }

  static Prose read(Source source, String text) {
    return new MarkdownProse(source, text).read();
  }

  static String escape(String replacement) {
    return SPECIAL.matcher(replacement.replace('\n', ' ')).replaceAll("\\\\$0");
  }

  private Prose read() {
    Matcher front = FRONT_MATTER.matcher(text);
    String body = text;
    if (front.lookingAt()) {
      prose.omit("front matter", front.group());
      body = " ".repeat(front.end()) + text.substring(front.end());
    }
    int deepest = (int) Math.min(Integer.MAX_VALUE, source.limit(Limit.NESTING) + 1L);
    Parser parser =
        Parser.builder()
            .includeSourceSpans(IncludeSourceSpans.BLOCKS_AND_INLINES)
            .maxOpenBlockParsers(deepest)
            .maxInlineNesting(deepest)
            .extensions(
                List.of(
                    TablesExtension.create(),
                    StrikethroughExtension.builder().requireTwoTildes(true).build(),
                    FootnotesExtension.create()))
            .build();
    children(parser.parse(body), 0);
    prose.lockAll(Addresses.BARE);
    prose.lockAll(TEMPLATE_OR_MATH);
    return prose.build();
  }

  private void children(Node parent, int depth) {
    source.check(Limit.NESTING, depth);
    for (Node node = parent.getFirstChild(); node != null; node = node.getNext()) {
      if (node instanceof Block || node instanceof TableCell) {
        block(node, depth + 1);
      } else {
        inline(node, depth + 1);
      }
    }
  }

  private void block(Node node, int depth) {
    prose.paragraph();
    if (node instanceof FencedCodeBlock code) {
      prose.omit("code block", code.getLiteral());
    } else if (node instanceof IndentedCodeBlock code) {
      prose.omit("code block", code.getLiteral());
    } else if (node instanceof HtmlBlock html) {
      prose.omit("HTML block", Jsoup.parse(html.getLiteral()).text());
    } else if (node instanceof BlockQuote) {
      prose.lock();
      children(node, depth);
      prose.unlock();
    } else {
      children(node, depth);
    }
    for (; openTags > 0; openTags--) {
      prose.unlock();
    }
    prose.paragraph();
  }

  private void inline(Node node, int depth) {
    if (node instanceof Text run) {
      text(run);
    } else if (node instanceof SoftLineBreak) {
      softBreak(node);
    } else if (node instanceof HardLineBreak) {
      prose.lineBreak();
    } else if (node instanceof Code || node instanceof Link) {
      prose.anchor(start(node));
      prose.lock();
      prose.fixed(node instanceof Code code ? code.getLiteral() : "");
      children(node, depth);
      prose.unlock();
      prose.anchor(end(node));
    } else if (node instanceof HtmlInline html) {
      tag(html.getLiteral());
    } else {
      prose.boundary();
      if (!(node instanceof Image)) {
        children(node, depth);
      }
      prose.boundary();
    }
  }

  private void softBreak(Node node) {
    Node before = node.getPrevious();
    Node after = node.getNext();
    if (before == null
        || after == null
        || before.getSourceSpans().isEmpty()
        || after.getSourceSpans().isEmpty()) {
      prose.fixed(" ");
      return;
    }
    int from = end(before);
    while (from > start(before) && text.charAt(from - 1) == ' ') {
      from--;
    }
    prose.space(from, Math.max(from, start(after)), true);
  }

  private void tag(String html) {
    prose.boundary();
    Matcher tag = VERBATIM_TAG.matcher(html);
    if (html.regionMatches(true, 0, "<br", 0, 3)) {
      prose.lineBreak();
    } else if (tag.matches() && tag.group(1).isEmpty()) {
      openTags++;
      prose.lock();
    } else if (tag.matches() && openTags > 0) {
      openTags--;
      prose.unlock();
    }
  }

  private void text(Text run) {
    int from = start(run);
    String raw = text.substring(from, Math.max(from, end(run)));
    if (!run.getLiteral().endsWith(" ")) {
      raw = raw.stripTrailing();
    }
    String spelled =
        SPELLED.matcher(raw).replaceAll(m -> Matcher.quoteReplacement(plain(m.group())));
    if (!spelled.equals(run.getLiteral())) {
      prose.fixed(run.getLiteral());
      return;
    }
    int done = 0;
    for (Matcher escape = SPELLED.matcher(raw); escape.find(); done = escape.end()) {
      prose.literal(raw.substring(done, escape.start()), from + done);
      prose.mapped(plain(escape.group()), from + escape.start(), from + escape.end());
    }
    prose.literal(raw.substring(done), from + done);
  }

  private static String plain(String escape) {
    return escape.startsWith("\\") ? escape.substring(1) : HtmlProse.unescape(escape);
  }

  private static int start(Node node) {
    List<SourceSpan> spans = node.getSourceSpans();
    return spans.isEmpty() ? 0 : spans.get(0).getInputIndex();
  }

  private static int end(Node node) {
    List<SourceSpan> spans = node.getSourceSpans();
    if (spans.isEmpty()) {
      return 0;
    }
    SourceSpan last = spans.get(spans.size() - 1);
    return last.getInputIndex() + last.getLength();
  }
}
