package dev.ductus.documents;

import dev.ductus.documents.CleanBlock.ListBlock;
import dev.ductus.documents.CleanBlock.QuoteBlock;
import dev.ductus.documents.CleanBlock.TableBlock;
import dev.ductus.documents.CleanBlock.TextBlock;
import dev.ductus.documents.CleanBlock.TextRun;
import java.util.BitSet;
import java.util.List;
import java.util.function.ObjIntConsumer;
import java.util.stream.Collectors;

/** Writes a clean copy as Markdown, in one spelling whatever the writer's own was. */
final class MarkdownWriter {
  private final AlignedOutput out;

  /** Where a paragraph stands, which decides how it breaks a line and what it must escape. */
  private enum Placement {
    BODY,
    HEADING,
    CELL
  }

  private MarkdownWriter(AlignedOutput out) {
    this.out = out;
  }

  static SplicedText write(CleanCopy copy, AlignedOutput out) {
    MarkdownWriter writer = new MarkdownWriter(out);
    writer.blocks(copy.body(), "");
    for (int i = 0; i < copy.notes().size(); i++) {
      out.markup("\n\n[^" + (i + 1) + "]: ");
      writer.blocks(copy.notes().get(i), "    ");
    }
    return out.markup("\n").finish();
  }

  /** Writes from the present column on, and starts each further line with the margin. */
  private void blocks(List<CleanBlock> blocks, String margin) {
    boolean otherMark = false;
    for (int i = 0; i < blocks.size(); i++) {
      CleanBlock block = blocks.get(i);
      if (i > 0) {
        boolean tight = margin.endsWith("  ") && isSublist(blocks, i);
        out.markup(tight ? "\n" + margin : "\n" + margin.stripTrailing() + "\n" + margin);
      }
      if (block instanceof TextBlock text) {
        out.markup(text.heading() == 0 ? "" : "#".repeat(text.heading()) + " ");
        text(text.runs(), text.heading() == 0 ? Placement.BODY : Placement.HEADING, margin);
      } else if (block instanceof QuoteBlock quote) {
        out.markup("> ");
        blocks(quote.blocks(), margin + "> ");
      } else if (block instanceof ListBlock list) {
        // Only another mark keeps two lists in a row apart.
        otherMark =
            !otherMark
                && i > 0
                && blocks.get(i - 1) instanceof ListBlock last
                && (last.first() == 0) == (list.first() == 0);
        list(list, otherMark, margin);
      } else if (block instanceof TableBlock table) {
        table(table, margin);
      }
    }
  }

  private static boolean isSublist(List<CleanBlock> blocks, int i) {
    return i == 1
        && blocks.get(0) instanceof TextBlock
        && blocks.get(1) instanceof ListBlock list
        && list.first() <= 1;
  }

  private void list(ListBlock list, boolean otherMark, String margin) {
    for (int i = 0; i < list.items().size(); i++) {
      String mark =
          list.first() == 0
              ? (otherMark ? "* " : "- ")
              : (list.first() + i) + (otherMark ? ") " : ". ");
      out.markup(i == 0 ? mark : "\n" + margin + mark);
      blocks(list.items().get(i), margin + " ".repeat(mark.length()));
    }
  }

  private void table(TableBlock table, String margin) {
    int width = table.width();
    row(table.headed() ? table.rows().get(0) : List.of(), width);
    out.markup("\n" + margin + "|" + " --- |".repeat(width));
    for (int i = table.headed() ? 1 : 0; i < table.rows().size(); i++) {
      out.markup("\n" + margin);
      row(table.rows().get(i), 0);
    }
  }

  private void row(List<List<CleanBlock>> cells, int width) {
    out.markup("|");
    for (List<CleanBlock> cell : cells) {
      out.markup(" ");
      for (CleanBlock block : cell) {
        if (block instanceof TextBlock text) {
          text(text.runs(), Placement.CELL, "");
        }
      }
      out.markup(" |");
    }
    out.markup("  |".repeat(Math.max(0, width - cells.size())));
  }

  /** Whether a star opens emphasis depends on its neighbours. Where it would not, tags do. */
  private void text(List<TextRun> runs, Placement placement, String margin) {
    boolean tags = false;
    if (runs.stream().anyMatch(run -> !run.emphasis().isEmpty())) {
      StringBuilder trial = new StringBuilder();
      Placement alone = placement == Placement.CELL ? Placement.HEADING : placement;
      spell(runs, alone, "", false, (characters, origin) -> trial.append(characters));
      tags = !MarkdownTree.shown(trial.toString()).equals(plain(runs).replace("\n", ""));
    }
    spell(runs, placement, margin, tags, out::prose);
  }

  private static void spell(
      List<TextRun> runs,
      Placement placement,
      String margin,
      boolean tags,
      ObjIntConsumer<String> to) {
    BitSet escaped = MarkdownEscapes.of(plain(runs));
    InlineMarks marks =
        new InlineMarks(
            (emphasis, opens) -> tags ? HtmlWriter.tag(emphasis, opens) : mark(emphasis, opens));
    int at = 0;
    for (TextRun run : runs) {
      to.accept(marks.before(run), -1);
      String text = run.text();
      if (run.note() != 0) {
        to.accept(plain(run), -1);
      } else if (run.equals(TextRun.LINE_BREAK)) {
        to.accept(placement == Placement.BODY ? "  \n" + margin : "<br>", -1);
      } else {
        boolean verbatim = !tags && run.emphasis().contains(Emphasis.CODE);
        for (int i = 0, next; i < text.length(); i = next) {
          next = text.offsetByCodePoints(i, 1);
          char c = text.charAt(i);
          boolean endsHeading = placement == Placement.HEADING && c == '#' && next == text.length();
          if ((c == '|' && placement == Placement.CELL)
              || (!verbatim && (escaped.get(at + i) || endsHeading))) {
            to.accept("\\", -1);
          }
          to.accept(text.substring(i, next), run.origin(i));
        }
      }
      at += plain(run).length();
    }
    to.accept(marks.end(), -1);
  }

  private static String mark(Emphasis emphasis, boolean opens) {
    return switch (emphasis) {
      case STRONG -> "**";
      case ITALIC -> "*";
      case STRUCK -> "~~";
      case CODE -> "`";
      default -> HtmlWriter.tag(emphasis, opens);
    };
  }

  private static String plain(List<TextRun> runs) {
    return runs.stream().map(MarkdownWriter::plain).collect(Collectors.joining());
  }

  private static String plain(TextRun run) {
    return run.note() == 0 ? run.text() : "[^" + run.note() + "]";
  }
}
