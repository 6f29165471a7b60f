package dev.ductus.cli;

import dev.ductus.DuctusException;
import dev.ductus.jobs.LineAnswer;
import dev.ductus.jobs.Lines;
import dev.ductus.jobs.Report;
import java.util.function.Consumer;
import java.util.function.Function;

/** Prints and flushes each answer to {@code --lines}, in the input's layout or as JSON. */
final class LinePrinter<R extends Report> implements Consumer<LineAnswer<R>> {
  private final Subcommand command;
  private final Consumer<LineAnswer<R>> announce;
  private final Function<R, String> line;
  private boolean headed;
  private boolean failed;

  /**
   * Prepares to print.
   *
   * @param announce says on standard error what a report's line may not show
   * @param line gives the answer to a plain line, as JSON if that was asked for, with its end
   */
  LinePrinter(Subcommand command, Consumer<LineAnswer<R>> announce, Function<R, String> line) {
    this.command = command;
    this.announce = announce;
    this.line = line;
  }

  @Override
  public void accept(LineAnswer<R> answer) {
    answer.failure().ifPresentOrElse(this::fail, () -> announce.accept(answer));
    if (answer.layout() == Lines.Layout.PLAIN && answer.failure().isEmpty()) {
      command.printText(line.apply(answer.report()));
    } else if (command.json || answer.layout() == Lines.Layout.JSONL) {
      command.printText(answer.toJson() + "\n");
    } else if (answer.layout() == Lines.Layout.CSV) {
      command.printText((headed ? "" : answer.csvHeader()) + answer.toCsv());
      headed = true;
    } else {
      command.printText("\n");
    }
    // This flushes. Without the check, endless input would outlive its reader.
    if (command.out().checkError()) {
      throw new DuctusException(Main.CANNOT_WRITE);
    }
  }

  private void fail(Exception failure) {
    failed = true;
    command.err().println("failed: " + ReportPrinter.explain(failure));
  }

  /** Returns the exit status: the one that is given, unless a record failed. */
  int status(int otherwise) {
    return failed ? Subcommand.SOME_ITEMS_FAILED : otherwise;
  }
}
