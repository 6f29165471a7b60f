package dev.ductus.jobs;

import static dev.ductus.jobs.DisplayText.format;

import com.google.common.base.CharMatcher;
import com.google.common.collect.Lists;
import com.google.common.collect.Range;
import com.google.common.collect.RangeSet;
import com.google.common.collect.TreeRangeSet;
import dev.ductus.Span;
import dev.ductus.detectors.changes.ChangeReport;
import dev.ductus.detectors.changes.ChangeReport.Passage;
import dev.ductus.detectors.changes.Role;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;

/** A report on changes of writer in plain words, for a teacher and for the student. */
record ChangeWording(ChangeDetectionReport view) {
  static final String WHAT_A_REFERENCE_ADDS =
      "There was no reference, so a passage by a similar writer is usually missed. With 20 or more"
          + " essays on the same assignment, as a folder or as --reference, most are found, and the"
          + " false-alarm rate is set on writers like these.";

  /** Returns the finding and its strength, in a sentence or two. */
  String verdict() {
    ChangeReport report = view.findings();
    if (report.abstention().isPresent()) {
      return "No verdict. " + report.abstention().get() + ".";
    }
    if (report.pValue().isEmpty()) {
      return finding() + " Several writers were assumed, so this is no test of whether there are.";
    }
    return format(
        "%s Of texts by one writer, %s vary in style at least this much.",
        finding(), share(report.pValue().getAsDouble()));
  }

  /** Returns what was found, in a sentence or two. */
  String finding() {
    ChangeReport report = view.findings();
    List<String> sentences = new ArrayList<>();
    for (boolean machine : List.of(true, false)) {
      List<Passage> passages =
          report.passages().stream().filter(p -> p.machine() == machine).toList();
      if (!passages.isEmpty()) {
        sentences.add(
            format(
                machine
                    ? "The style of %s is like a chat model's, and unlike the rest."
                    : "The style of %s differs from the rest.",
                places(Lists.transform(passages, Passage::span))));
      }
    }
    if (sentences.isEmpty()) {
      sentences.add(
          report.multiAuthor()
              ? format("The style changes, as if %d people wrote this.", report.writers())
              : "No change of writer was found.");
    }
    if (view.whollyMachine()) {
      sentences.add("The text as a whole reads like a chat model's.");
    }
    return String.join(" ", sentences);
  }

  /** Names the paragraphs or sentences that some spans touch, counting prose alone. */
  String places(List<Span> spans) {
    List<Span> prose =
        view.findings().units().stream()
            .filter(unit -> unit.role() == Role.PROSE)
            .map(ChangeReport.Stretch::span)
            .toList();
    RangeSet<Integer> numbers = TreeRangeSet.create();
    for (int i = 0; i < prose.size(); i++) {
      if (spans.stream().anyMatch(prose.get(i)::overlaps)) {
        numbers.add(Range.closedOpen(i + 1, i + 2));
      }
    }
    List<String> runs = new ArrayList<>();
    int count = 0;
    for (Range<Integer> run : numbers.asRanges()) {
      int last = run.upperEndpoint() - 1;
      runs.add(last == run.lowerEndpoint() ? "" + last : run.lowerEndpoint() + "-" + last);
      count += last + 1 - run.lowerEndpoint();
    }
    return unit() + (count == 1 ? " " : "s ") + String.join(", ", runs);
  }

  /** Paragraphs have a line break between them, and most sentences none. */
  private String unit() {
    String text = view.text().document().text();
    List<ChangeReport.Stretch> units = view.findings().units();
    return IntStream.range(1, units.size())
            .mapToObj(
                i -> text.substring(units.get(i - 1).span().end(), units.get(i).span().start()))
            .allMatch(CharMatcher.anyOf("\n\r\u000B\f\u0085\u2028\u2029")::matchesAnyOf)
        ? "paragraph"
        : "sentence";
  }

  /** Says how a passage compares with the writer's earlier work, if that was given. */
  Optional<String> likeness(Passage passage) {
    OptionalDouble likeness = view.likeness(passage);
    if (likeness.isEmpty()) {
      return Optional.empty();
    }
    long percent = Math.round(100 * (likeness.getAsDouble() - 1));
    return Optional.of(
        Math.abs(percent) < 3
            ? "It is about as like the earlier work as the whole text is."
            : format(
                "It shares %d%% %s of its wording with the earlier work than the whole text does.",
                Math.abs(percent), percent < 0 ? "less" : "more"));
  }

  /** Says how often the test is wrong on texts like this one. */
  static String errors(ChangeReport.Verdict verdict) {
    String flagged = format("about %s are flagged by mistake", share(verdict.falseAlarms()));
    if (verdict.sensitivity().isEmpty()) {
      return format(
          "Of texts that one person wrote alone, %s, and more if the text changes its subject. That"
              + " rate was set on other people's writing, and not on this class's.",
          flagged);
    }
    return format(
        "Of essays like these that one person wrote alone, %s. When paragraphs were swapped between"
            + " the essays as a trial, %s of the swaps were found.",
        flagged, share(verdict.sensitivity().getAsDouble()));
  }

  /** The tails are fitted to hundreds of texts at most, so no smaller share is claimed. */
  static String share(double share) {
    if (share >= 0.995) {
      return "nearly all";
    }
    return share < 0.001
        ? "fewer than 1 in 1,000"
        : share < 0.0095
            ? format("%.0f in 1,000", 1000 * share)
            : format("%.0f in 100", 100 * share);
  }
}
