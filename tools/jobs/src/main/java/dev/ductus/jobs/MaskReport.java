package dev.ductus.jobs;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.mapping;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonInclude.Include;
import dev.ductus.Change;
import dev.ductus.Document;
import dev.ductus.Evidence;
import dev.ductus.Score;
import dev.ductus.Span;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A masked file, how exposed it leaves its writer, and what in it still points to someone.
 *
 * <pre>{@code
 * System.err.println(report.risk());
 * report.remaining().forEach(item -> System.err.println(item.label() + ": " + item.description()));
 * }</pre>
 *
 * <p>Immutable. On too little text, or with no known texts, the risk is an abstention.
 */
public final class MaskReport extends RewriteReport {
  static final String RISK_AFTER = "risk.after";
  static final String SELF_DESCRIPTION = "self-description";

  /**
   * A verifier's probability, from even odds, that the known writer wrote the text.
   *
   * @param before of the original
   * @param after of the masked text
   */
  public record Risk(Score before, Score after) {
    /** Returns it in words. */
    @Override
    public String toString() {
      if (before instanceof Score.Value was && after instanceof Score.Value is) {
        return DisplayText.format("%.2f before, %.2f after", was.value(), is.value());
      }
      return DisplayText.of(after.asDouble().isEmpty() ? after : before);
    }
  }

  /**
   * Where an attacker who compares the text with each suspect's writing would place its writer.
   *
   * @param before the place for the original, from 1 for the likeliest
   * @param after the place for the masked text
   * @param of how many people were ranked, the writer among them
   * @param first who comes first for the masked text, unless the writer does
   */
  public record Rank(int before, int after, int of, Optional<String> first) {
    /** Returns it in words. */
    @Override
    public String toString() {
      return DisplayText.format("%d of %d before, %d of %d after", before, of, after, of);
    }

    /** Returns what the rank means for the writer, and for whoever comes first. */
    public String meaning() {
      return first
          .map(name -> "The masked text points most to '" + name + "', who could be blamed for it.")
          .orElse("The masked text points to its writer more than to any other suspect.");
    }
  }

  /**
   * An identifier that went with a part of the file that the clean copy leaves out.
   *
   * @param part the kind of part, such as {@code link target}
   * @param label the kind of identifier, such as {@code contact}
   * @param description the identifier
   */
  public record LeftOut(String part, String label, String description) {
    @Override
    public String toString() {
      return "LeftOut[" + part + ", " + label + "]";
    }
  }

  private record RiskJson(
      Score before,
      Score after,
      @JsonInclude(Include.NON_NULL) @Nullable String unmeasured,
      Optional<Rank> rank,
      List<Evidence> remaining,
      List<LeftOut> leftOut) {}

  private final Optional<Rank> rank;
  private final List<Evidence> remaining;
  private final List<LeftOut> leftOut;
  private final List<Path> known;

  MaskReport(
      EditedText edited,
      Release release,
      List<String> notes,
      Optional<Rank> rank,
      List<Evidence> remaining,
      List<LeftOut> leftOut,
      List<Path> known) {
    super(edited, release.objection(edited.result()).or(() -> objection(release, rank)), notes);
    this.rank = rank;
    this.remaining = remaining;
    this.leftOut = leftOut;
    this.known = known;
  }

  /** Among a few suspects a writer may come first by chance, so only a strict job objects. */
  private static Optional<String> objection(Release release, Optional<Rank> rank) {
    return rank.filter(place -> release == Release.STRICT && place.after() == 1)
        .map(place -> "its writer is the first suspect");
  }

  /** Returns the risk. */
  public Risk risk() {
    Score refused = Score.abstain("The text was not masked");
    Map<String, Score> scores = result().scores();
    return new Risk(
        scores.getOrDefault("risk.before", refused), scores.getOrDefault(RISK_AFTER, refused));
  }

  /**
   * Returns the writer's rank among the {@linkplain Masking#withSuspects(dev.ductus.Corpus)
   * suspects}. It is empty if none were given, or if it cannot be measured, as a warning then says.
   */
  public Optional<Rank> rank() {
    return rank;
  }

  /** Returns every identifier in the masked prose, with its places in the result's text. */
  public List<Evidence> remaining() {
    return remaining;
  }

  /** Returns the identifiers that went with links, headers and other parts that were left out. */
  public List<LeftOut> leftOut() {
    return leftOut;
  }

  /** Returns the remaining identifiers of each kind, as one line of words. */
  public Map<String, String> remainingByKind() {
    return remaining.stream()
        .collect(
            groupingBy(
                Evidence::label, LinkedHashMap::new, mapping(MaskReport::inWords, joining(", "))));
  }

  /** A phrase or sentence may hold commas of its own. */
  private static String inWords(Evidence item) {
    boolean quoted = List.of("pet-phrase", SELF_DESCRIPTION).contains(item.label());
    return quoted ? "\"" + item.description() + "\"" : item.description();
  }

  @Override
  public String summary() {
    List<String> parts = new ArrayList<>(List.of(super.summary(), "risk: " + risk()));
    rank.ifPresent(place -> parts.add("rank: " + place));
    remainingByKind().forEach((kind, items) -> parts.add("remaining " + kind + ": " + items));
    return String.join("; ", parts);
  }

  @Override
  List<Path> filesRead() {
    return Stream.concat(super.filesRead().stream(), known.stream()).toList();
  }

  @Override
  public String toJson() {
    UnaryOperator<Span> inText = inText();
    List<Evidence> placed = new ArrayList<>();
    for (Evidence item : remaining) {
      List<Span> spans = item.spans().stream().filter(s -> text().isPresent()).map(inText).toList();
      placed.add(new Evidence(item.label(), item.description(), item.weight(), spans));
    }
    Risk risk = risk();
    return toJson(
        new RiskJson(
            risk.before(),
            risk.after(),
            risk.after() instanceof Score.Abstention why ? why.reason() : null,
            rank,
            new CodePoints(edited.after()).evidence(placed),
            leftOut));
  }

  /** Finds a span of the masked prose among the new file's markup, by way of the old file. */
  private UnaryOperator<Span> inText() {
    Document prose = result().output();
    if (prose.text().equals(edited.after())) {
      return UnaryOperator.identity();
    }
    TreeMap<Integer, Change> changes = new TreeMap<>();
    edited.changes().forEach(change -> changes.put(change.source().end(), change));
    return span -> {
      Span old = edited.locate().apply(prose.toSource(span));
      int start = shifted(old.start(), changes.floorEntry(old.start()));
      int end = shifted(old.end(), changes.lowerEntry(old.end()));
      int length = edited.after().length();
      return new Span(Math.min(start, length), Math.min(Math.max(start, end), length));
    };
  }

  private static int shifted(int offset, Map.@Nullable Entry<Integer, Change> lastBefore) {
    return lastBefore == null
        ? offset
        : offset - lastBefore.getKey() + lastBefore.getValue().target().end();
  }
}
