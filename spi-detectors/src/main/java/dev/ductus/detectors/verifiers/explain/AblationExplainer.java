package dev.ductus.detectors.verifiers.explain;

import dev.ductus.Document;
import dev.ductus.Edit;
import dev.ductus.Evidence;
import dev.ductus.Reason;
import dev.ductus.Span;
import dev.ductus.detectors.verifiers.features.AuthorSamples;
import dev.ductus.detectors.verifiers.features.FeatureFamily;
import dev.ductus.detectors.verifiers.features.FeatureScaler;
import dev.ductus.detectors.verifiers.features.Population;
import dev.ductus.detectors.verifiers.features.StandardizedVectorSpace.Part;
import dev.ductus.detectors.verifiers.features.TokenizedText;
import dev.ductus.detectors.verifiers.features.WritingSample;
import dev.ductus.spi.Cancellation;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds evidence by taking it away. A habit's weight is how far the unbounded log10 ratio falls
 * when the text is given the reference's rate for it; a passage's, when the passage is deleted.
 */
public final class AblationExplainer {
  private static final int MOST_PASSAGES = 24;
  private static final int SHORTEST_PASSAGE = 120;
  private static final int MOST_SPANS = 50;
  private static final Pattern BREAK = Pattern.compile("[.!?][\"'”’)]*\\s+|\\n\\s*\\n\\s*");
  private static final Reason REASON = new Reason("evidence", "weigh a passage");

  private record Clue(FeatureScaler scaler, int index, double promise) {}

  private final String label;
  private final WritingSample questioned;
  private final Document document;
  private final ToDoubleFunction<WritingSample> ratio;
  private final double base;

  public AblationExplainer(
      String label, WritingSample questioned, ToDoubleFunction<WritingSample> ratio) {
    this.label = label;
    this.questioned = questioned;
    this.document = questioned.texts().get(0);
    this.ratio = ratio;
    this.base = ratio.applyAsDouble(questioned);
  }

  /** Returns up to {@code most} habits on each side, and a quarter as many passages. */
  public List<Evidence> evidence(
      List<Part> features, int most, AuthorSamples known, Population population) {
    return Stream.concat(
            strongest(habits(features, most, known, population), most),
            strongest(passages(), (most + 3) / 4))
        .sorted(Comparator.comparingDouble(evidence -> -Math.abs(evidence.weight())))
        .toList();
  }

  private static Stream<Evidence> strongest(List<Evidence> all, int aSide) {
    List<Evidence> sorted =
        all.stream().sorted(Comparator.comparingDouble(e -> -Math.abs(e.weight()))).toList();
    return Stream.concat(
        sorted.stream().filter(e -> e.weight() > 0).limit(aSide),
        sorted.stream().filter(e -> e.weight() < 0).limit(aSide));
  }

  private List<Evidence> habits(
      List<Part> features, int most, AuthorSamples known, Population population) {
    List<Clue> clues = new ArrayList<>();
    for (Part part : features) {
      FeatureScaler scaler = population.scaler(part.family(), part.size());
      float[] here = scaler.standardise(questioned);
      float[] there = scaler.standardise(known.pooled());
      int[] counts = scaler.counts(questioned);
      double unit = part.weight() / Math.sqrt(squares(here) * squares(there));
      IntStream.range(0, here.length)
          // One use more or less than expected is chance, whatever it weighs.
          .filter(i -> Math.abs(counts[i] - expected(scaler, i)) > 1)
          .forEach(i -> clues.add(new Clue(scaler, i, clip(here[i]) * clip(there[i]) * unit)));
    }
    clues.sort(Comparator.comparingDouble(Clue::promise));
    int aSide = Math.min(2 * most, clues.size() / 2);
    int[] offsets = TokenizedText.sourceOffsets(document.text());
    // Several families may count one word, and then their weights add up.
    Map<String, Evidence> byName = new LinkedHashMap<>();
    Stream.concat(clues.stream().limit(aSide), clues.stream().skip(clues.size() - aSide))
        .forEach(
            clue ->
                name(clue, known)
                    .ifPresent(
                        name ->
                            byName.merge(name, weigh(clue, name, known, offsets), this::combine)));
    return List.copyOf(byName.values());
  }

  private Evidence combine(Evidence first, Evidence second) {
    return new Evidence(
        label, first.description(), first.weight() + second.weight(), first.spans());
  }

  private int expected(FeatureScaler scaler, int index) {
    return (int) Math.round(scaler.means[index] * questioned.length(scaler.family));
  }

  private Evidence weigh(Clue clue, String name, AuthorSamples known, int[] offsets) {
    FeatureScaler scaler = clue.scaler();
    int key = scaler.keys[clue.index()];
    WritingSample neutral = questioned.with(scaler.family, key, expected(scaler, clue.index()));
    WritingSample theirs = known.pooled();
    String description =
        String.format(
            Locale.ROOT,
            "%s: %.1f in 1,000 %s here, %.1f in the known texts, %.1f in the reference",
            name,
            1000 * questioned.counts(scaler.family).get(key) / questioned.length(scaler.family),
            scaler.family == FeatureFamily.WORDS ? "words" : "tokens",
            1000 * theirs.counts(scaler.family).get(key) / theirs.length(scaler.family),
            1000 * scaler.means[clue.index()]);
    List<Span> spans =
        find(document, scaler.family, key).stream()
            .map(span -> new Span(offsets[span.start()], offsets[span.end() - 1] + 1))
            .toList();
    return new Evidence(label, description, base - ratio.applyAsDouble(neutral), spans);
  }

  /** Keys are hashes, so a feature is named from an occurrence on either side. */
  private Optional<String> name(Clue clue, AuthorSamples known) {
    FeatureFamily family = clue.scaler().family;
    int key = clue.scaler().keys[clue.index()];
    for (Document text : Stream.concat(Stream.of(document), known.texts().stream()).toList()) {
      List<Span> found = find(text, family, key);
      if (!found.isEmpty()) {
        Span first = found.get(0);
        return Optional.of(
            family.name(
                key, new String(TokenizedText.of(text).text, first.start(), first.length())));
      }
    }
    return Optional.empty();
  }

  private static List<Span> find(Document text, FeatureFamily family, int wanted) {
    Cancellation.check();
    List<Span> spans = new ArrayList<>();
    family.scan(
        TokenizedText.of(text),
        (key, start, end) -> {
          if (key == wanted && spans.size() < MOST_SPANS) {
            spans.add(new Span(start, end));
          }
        });
    return spans;
  }

  private List<Evidence> passages() {
    String text = document.text();
    int shortest = Math.max(SHORTEST_PASSAGE, text.length() / MOST_PASSAGES);
    List<Evidence> passages = new ArrayList<>();
    Matcher next = BREAK.matcher(text);
    for (int start = 0; start < text.length(); ) {
      int end =
          start + 2 * shortest < text.length() && next.find(start + shortest)
              ? next.end()
              : text.length();
      String passage = text.substring(start, end);
      if (!passage.isBlank() && passage.length() <= text.length() / 2) {
        Span span =
            new Span(
                end - passage.stripLeading().length(), start + passage.stripTrailing().length());
        double without =
            ratio.applyAsDouble(questioned.edited(Edit.of(new Span(start, end), "", REASON)));
        passages.add(
            new Evidence(label, "the passage " + quote(passage), base - without, List.of(span)));
      }
      start = end;
    }
    return passages;
  }

  private static String quote(String passage) {
    TokenizedText tokens = new TokenizedText(passage);
    int shown = Math.min(tokens.size, 12);
    String start = new String(tokens.text, 0, shown == 0 ? 0 : tokens.ends[shown - 1]);
    return "“" + start + (shown < tokens.size ? " …”" : "”");
  }

  private static double clip(double deviations) {
    return Math.min(3, deviations);
  }

  private static double squares(float[] vector) {
    return IntStream.range(0, vector.length).mapToDouble(i -> Math.pow(clip(vector[i]), 2)).sum();
  }
}
