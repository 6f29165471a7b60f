package dev.ductus.documents;

import dev.ductus.documents.CleanBlock.ListBlock;
import dev.ductus.documents.CleanBlock.QuoteBlock;
import dev.ductus.documents.CleanBlock.TableBlock;
import dev.ductus.documents.CleanBlock.TextBlock;
import dev.ductus.documents.CleanBlock.TextRun;
import java.util.List;

/** Writes a clean copy as a page that has no style, script, picture or link to anywhere else. */
final class HtmlWriter {
  private static final String HEAD =
      """
      <!DOCTYPE html>
      <html>
      <head>
      <meta charset="utf-8">
      <title></title>
      </head>
      <body>
      """;

  private final AlignedOutput out;

  private HtmlWriter(AlignedOutput out) {
    this.out = out;
  }

  static SplicedText write(CleanCopy copy, AlignedOutput out) {
    HtmlWriter writer = new HtmlWriter(out.markup(HEAD));
    copy.body().forEach(writer::block);
    if (!copy.notes().isEmpty()) {
      out.markup("<section role=\"doc-endnotes\">\n<hr>\n<ol>\n");
      for (int i = 0; i < copy.notes().size(); i++) {
        writer.element("li", " id=\"fn" + (i + 1) + "\"", copy.notes().get(i));
      }
      out.markup("</ol>\n</section>\n");
    }
    return out.markup("</body>\n</html>\n").finish();
  }

  static String tag(Emphasis emphasis, boolean opens) {
    String name =
        switch (emphasis) {
          case QUOTED -> "q";
          case STRONG -> "strong";
          case ITALIC -> "em";
          case STRUCK -> "s";
          case UNDERLINED -> "u";
          case SUPERSCRIPT -> "sup";
          case SUBSCRIPT -> "sub";
          case CODE -> "code";
        };
    return (opens ? "<" : "</") + name + ">";
  }

  static String escape(int c) {
    return switch (c) {
      case '&' -> "&amp;";
      case '<' -> "&lt;";
      case '>' -> "&gt;";
      default -> Character.toString(c);
    };
  }

  private void block(CleanBlock block) {
    if (block instanceof TextBlock text) {
      String name = text.heading() == 0 ? "p" : "h" + text.heading();
      out.markup("<" + name + ">");
      runs(text.runs());
      out.markup("</" + name + ">\n");
    } else if (block instanceof QuoteBlock quote) {
      element("blockquote", "", quote.blocks());
    } else if (block instanceof ListBlock list) {
      String name = list.first() == 0 ? "ul" : "ol";
      out.markup("<" + name + (list.first() > 1 ? " start=\"" + list.first() + "\"" : "") + ">\n");
      list.items().forEach(item -> element("li", "", item));
      out.markup("</" + name + ">\n");
    } else if (block instanceof TableBlock table) {
      out.markup("<table>\n");
      for (int i = 0; i < table.rows().size(); i++) {
        String name = i == 0 && table.headed() ? "th" : "td";
        out.markup("<tr>\n");
        table.rows().get(i).forEach(cell -> element(name, "", cell));
        out.markup("</tr>\n");
      }
      out.markup("</table>\n");
    }
  }

  /** The only paragraph of an item or a cell needs no tags of its own. */
  private void element(String name, String attributes, List<CleanBlock> blocks) {
    out.markup("<" + name + attributes + ">");
    boolean bare =
        !name.equals("blockquote")
            && blocks.stream().filter(TextBlock.class::isInstance).count() == 1;
    for (CleanBlock block : blocks) {
      if (bare && block instanceof TextBlock text && text.heading() == 0) {
        runs(text.runs());
      } else {
        block(block);
      }
    }
    out.markup("</" + name + ">\n");
  }

  private void runs(List<TextRun> runs) {
    InlineMarks marks = new InlineMarks(HtmlWriter::tag);
    for (TextRun run : runs) {
      out.markup(marks.before(run));
      if (run.note() != 0) {
        out.markup("<sup><a href=\"#fn" + run.note() + "\" role=\"doc-noteref\">")
            .markup(run.note() + "</a></sup>");
      } else if (run.equals(TextRun.LINE_BREAK)) {
        out.markup("<br>\n");
      } else {
        for (int i = 0; i < run.text().length(); i = run.text().offsetByCodePoints(i, 1)) {
          out.prose(escape(run.text().codePointAt(i)), run.origin(i));
        }
      }
    }
    out.markup(marks.end());
  }
}
