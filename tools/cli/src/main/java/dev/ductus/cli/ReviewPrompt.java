package dev.ductus.cli;

import com.google.common.primitives.Ints;
import dev.ductus.BadInputException;
import dev.ductus.Document;
import dev.ductus.Evidence;
import dev.ductus.jobs.MaskReport;
import dev.ductus.jobs.MaskReview;
import dev.ductus.jobs.MaskReview.Passage;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** Takes a person through a masked text, and lets them look over the whole before it is final. */
final class ReviewPrompt {
  private static final int OTHERS_SHOWN = 3;

  /** Stands among the sentences' indexes for the question on typing, which is asked first. */
  private static final int CONVENTIONS = -1;

  /** These are in most sentences, and are listed once, at the end. */
  private static final Set<String> DIFFUSE = Set.of("habit", "topic-word");

  private static final List<String> HELP =
      List.of(
          "  y  keep the wording shown       n  keep your original wording",
          "  t  type your own                1, 2, ...  take that wording; m shows more",
          "  d  delete the sentence          b  go back",
          "  a  accept all the rest          r  reject all the rest",
          "  q  quit, and write nothing      ?  show these keys");

  private enum Move {
    NEXT,
    BACK,
    ACCEPT_REST,
    REJECT_REST
  }

  private final BufferedReader answers;
  private final PrintStream questions;
  private final ReviewScreen screen;
  private MaskReview review;

  ReviewPrompt(MaskReview review, BufferedReader answers, PrintStream questions) {
    this.review = review;
    this.answers = answers;
    this.questions = questions;
    this.screen = new ReviewScreen(questions, Terminal.isInteractive());
  }

  /** Returns the report on the text as it was reviewed. */
  MaskReport run() {
    List<Passage> passages = review.passages();
    if (passages.isEmpty()) {
      return review.report();
    }
    List<Integer> agenda = new ArrayList<>();
    if (!review.conventions().isEmpty()) {
      agenda.add(CONVENTIONS);
    }
    IntStream.range(0, passages.size())
        .filter(i -> passages.get(i).chosen() > 0 || !notable(i).isEmpty())
        .forEach(agenda::add);
    screen.say("Nothing is written until you have seen the whole text at the end.");
    HELP.forEach(questions::println);
    screen.risk(review.report());
    go(agenda, 0);
    while (!confirms(agenda)) {
      // Each round shows the text as it then stands.
    }
    return review.report();
  }

  private void go(List<Integer> agenda, int from) {
    int at = from;
    while (at < agenda.size()) {
      int item = agenda.get(at);
      switch (item == CONVENTIONS ? askAboutConventions() : askAbout(item)) {
        case NEXT -> at++;
        case BACK -> at = Math.max(0, at - 1);
        case ACCEPT_REST -> at = agenda.size();
        case REJECT_REST -> {
          for (int rest : agenda.subList(at, agenda.size())) {
            review = rest == CONVENTIONS ? review.withConventions(false) : review.choose(rest, 0);
          }
          at = agenda.size();
        }
      }
    }
  }

  private Move askAboutConventions() {
    questions.println();
    screen.say("Your way of typing is a mark too. Throughout the text, masking:");
    review.conventions().forEach(convention -> screen.say("  " + convention));
    while (true) {
      String key = key("[y]es, [n]o, [a]ccept or [r]eject all the rest, [q]uit? ");
      if (key.matches("y|yes|a|n|no")) {
        change(review.withConventions(!key.startsWith("n")));
      }
      Optional<Move> move = key.matches("n|no") ? Optional.of(Move.NEXT) : move(key);
      if (move.isPresent()) {
        return move.get();
      }
    }
  }

  private Move askAbout(int index) {
    String title = "Sentence " + (index + 1) + " of " + review.passages().size();
    screen.passage(title, review.passages().get(index), OTHERS_SHOWN);
    screen.remaining(notable(index));
    while (true) {
      Passage passage = review.passages().get(index);
      String key = key("[y]es, [n]o, a number, [t]ype, [d]elete, [b]ack, [q]uit, or ? for more: ");
      Integer number = key.matches("n|no") ? Integer.valueOf(0) : Ints.tryParse(key);
      if (number != null && number >= 0 && number < passage.wordings().size()) {
        change(review.choose(index, number));
        screen.remaining(number == passage.chosen() ? List.of() : notable(index));
        return Move.NEXT;
      } else if (key.equals("m")) {
        screen.passage(title, passage, Integer.MAX_VALUE);
      } else if (key.matches("t|d")) {
        if (retype(index, key.equals("d"))) {
          return Move.NEXT;
        }
      } else {
        Optional<Move> move = move(key);
        if (move.isPresent()) {
          return move.get();
        }
      }
    }
  }

  /** Returns whether the sentence is done with. One that still points to someone is not. */
  private boolean retype(int index, boolean deletes) {
    String typed =
        deletes
            ? ""
            : line("Your wording, or nothing to go back: ").orElseThrow(ReviewPrompt::unfinished);
    if (!deletes && typed.isBlank()) {
      return false;
    }
    try {
      change(review.retype(index, typed));
    } catch (BadInputException e) {
      screen.say(e.getMessage() + ", so the sentence stays as it was.");
      return false;
    }
    List<Evidence> left = notable(index);
    screen.remaining(left);
    return left.isEmpty();
  }

  private Optional<Move> move(String key) {
    return switch (key) {
      case "y", "yes" -> Optional.of(Move.NEXT);
      case "b" -> Optional.of(Move.BACK);
      case "a" -> Optional.of(Move.ACCEPT_REST);
      case "r" -> Optional.of(Move.REJECT_REST);
      case "q" -> throw unfinished();
      default -> {
        HELP.forEach(questions::println);
        yield Optional.empty();
      }
    };
  }

  /** Shows the whole text with its risk, and returns true or else lets the person change it. */
  private boolean confirms(List<Integer> agenda) {
    MaskReport report = review.report();
    List<Passage> passages = review.passages();
    Document prose = report.result().output();
    questions.println();
    screen.say("The text as it stands:");
    for (int i = 0; i < passages.size(); i++) {
      String text = prose.fromSource(passages.get(i).place()).of(prose.text()).strip();
      screen.labelled(
          String.valueOf(i + 1), text.isEmpty() ? "(deleted)" : ReportPrinter.printable(text));
    }
    RiskLines.of(report).forEach(screen::say);
    report
        .withheld()
        .ifPresent(
            why ->
                screen.say(
                    "As it stands the text will be withheld, because "
                        + why
                        + ", and your choices will be lost. Reword more of it first."));
    while (true) {
      // Answers from a script may end with the last sentence.
      String key =
          line("Finish? [y]es, a sentence's number to change it, [b]ack, [q]uit: ")
              .orElse(Terminal.isInteractive() ? "q" : "y")
              .toLowerCase(Locale.ROOT);
      Integer number = Ints.tryParse(key);
      if (key.matches("y|yes")) {
        return true;
      } else if (key.equals("q")) {
        throw unfinished();
      } else if (key.equals("b")) {
        go(agenda, Math.max(0, agenda.size() - 1));
        return false;
      } else if (number != null && number >= 1 && number <= passages.size()) {
        go(List.of(number - 1), 0);
        return false;
      }
    }
  }

  private void change(MaskReview changed) {
    if (!changed.equals(review)) {
      review = changed;
      screen.risk(review.report());
    }
  }

  private List<Evidence> notable(int index) {
    return review.remainingIn(index).stream()
        .filter(item -> !DIFFUSE.contains(item.label()))
        .toList();
  }

  private String key(String question) {
    return line(question).orElse("q").toLowerCase(Locale.ROOT);
  }

  private Optional<String> line(String question) {
    questions.print(question);
    questions.flush();
    try {
      return Optional.ofNullable(answers.readLine()).map(String::strip);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static BadInputException unfinished() {
    return new BadInputException("The review did not finish, so nothing was written");
  }
}
