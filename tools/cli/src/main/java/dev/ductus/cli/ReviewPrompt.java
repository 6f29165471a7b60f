package dev.ductus.cli;

import dev.ductus.BadInputException;
import dev.ductus.Document;
import dev.ductus.Edit;
import dev.ductus.Reason;
import dev.ductus.Replacement;
import dev.ductus.Reviewer;
import dev.ductus.Span;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Asks a person about each edit. One answer covers a whole convention, so that none is mixed. */
final class ReviewPrompt implements Reviewer {
  private static final int MARGIN = 40;
  private static final String KEYS = "[y]es, [n]o, [a]ccept the rest, [r]eject the rest, [q]uit? ";

  private final BufferedReader answers;
  private final PrintStream questions;
  private final Map<Reason, Boolean> conventions = new HashMap<>();
  private Optional<Boolean> rest = Optional.empty();

  ReviewPrompt(BufferedReader answers, PrintStream questions) {
    this.answers = answers;
    this.questions = questions;
  }

  @Override
  public boolean accepts(Document document, Edit edit) {
    if (edit.redacts()) {
      // "Reject the rest" must not let the writer's name out. To keep one, protect it.
      return true;
    }
    return edit.reason().rule().startsWith("typography/")
        ? conventions.computeIfAbsent(edit.reason(), reason -> ask(document, edit, " (throughout)"))
        : ask(document, edit, "");
  }

  private boolean ask(Document document, Edit edit, String reach) {
    if (rest.isEmpty()) {
      questions.printf(
          "%n%s%s%n  %s%n", edit.reason().description(), reach, show(document.text(), edit));
    }
    while (rest.isEmpty()) {
      questions.print(KEYS);
      questions.flush();
      switch (answer()) {
        case "y", "yes" -> {
          return true;
        }
        case "n", "no" -> {
          return false;
        }
        case "a" -> rest = Optional.of(true);
        case "r" -> rest = Optional.of(false);
        case "q" ->
            throw new BadInputException("The review did not finish, so nothing was written");
        default -> {}
      }
    }
    return rest.get();
  }

  private String answer() {
    try {
      String line = answers.readLine();
      return line == null ? "q" : line.strip().toLowerCase(Locale.ROOT);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static String show(String text, Edit edit) {
    Span extent = edit.extent();
    StringBuilder line = new StringBuilder();
    int at = Math.max(0, extent.start() - MARGIN);
    for (Replacement part : edit.parts()) {
      line.append(text, at, part.span().start());
      line.append('[').append(part.span().of(text)).append(" > ").append(part.text()).append(']');
      at = part.span().end();
    }
    return ReportPrinter.printable(
        line.append(text, at, Math.min(text.length(), at + MARGIN)).toString());
  }
}
