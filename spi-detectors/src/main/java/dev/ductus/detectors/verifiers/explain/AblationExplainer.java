package dev.ductus.detectors.verifiers.explain;

import dev.ductus.Document;
import dev.ductus.Edit;
import dev.ductus.Evidence;
import dev.ductus.Reason;
import dev.ductus.Span;
import dev.ductus.detectors.verifiers.explain.ClueFinder.Clue;
import dev.ductus.detectors.verifiers.features.AuthorSamples;
import dev.ductus.detectors.verifiers.features.FeatureFamily;
import dev.ductus.detectors.verifiers.features.StandardizedVectorSpace.Part;
import dev.ductus.detectors.verifiers.features.Tokenization;
import dev.ductus.detectors.verifiers.features.TokenizedText;
import dev.ductus.detectors.verifiers.features.TopicMaskAlphabet;
import dev.ductus.detectors.verifiers.features.WritingSample;
import dev.ductus.detectors.verifiers.methods.CandidateReference;
import dev.ductus.detectors.verifiers.methods.ReferenceKind;
import dev.ductus.spi.Cancellation;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Finds evidence by taking it away. A habit's weight is how far the unbounded log10 ratio falls
 * when the text is given the reference's rate for it; a passage's, when the passage is deleted.
 */
public final class AblationExplainer {
  private static final int MOST_PASSAGES = 24;
  private static final int SHORTEST_PASSAGE = 120;
  private static final int MOST_SPANS = 50;
  private static final int MOST_TEXTS = 40;
  private static final Pattern BREAK = Pattern.compile("[.!?][\"'”’)]*\\s+|\\n\\s*\\n\\s*");
  private static final Reason REASON = new Reason("evidence", "weigh a passage");

  private final String label;
  private final WritingSample questioned;
  private final Document document;
  private final TokenizedText tokens;
  private final UnaryOperator<Span> toSource;
  private final ToDoubleFunction<WritingSample> ratio;
  private final double base;

  public AblationExplainer(
      String label, WritingSample questioned, ToDoubleFunction<WritingSample> ratio) {
    this.label = label;
    this.questioned = questioned;
    this.document = questioned.texts().get(0);
    this.tokens = questioned.tokenized().get(0);
    this.toSource = tokens.mapTo(document.text());
    this.ratio = ratio;
    this.base = ratio.applyAsDouble(questioned);
  }

  /**
   * Returns up to {@code most} habits on each side, and a quarter as many passages. Where the
   * user's own texts stand for someone else, the words that best separate the writer from them come
   * too.
   */
  public List<Evidence> evidence(
      List<Part> features, int most, AuthorSamples known, CandidateReference reference) {
    List<Evidence> found = new ArrayList<>(strongest(passages(), (most + 3) / 4).toList());
    if (!features.isEmpty()) {
      found.addAll(new Habits(known, reference).evidence(features, most));
    }
    found.sort(Comparator.comparingDouble(evidence -> -Math.abs(evidence.weight())));
    return found;
  }

  private static Stream<Evidence> strongest(List<Evidence> all, int aSide) {
    List<Evidence> sorted =
        all.stream().sorted(Comparator.comparingDouble(e -> -Math.abs(e.weight()))).toList();
    return Stream.concat(
        sorted.stream().filter(e -> e.weight() > 0).limit(aSide),
        sorted.stream().filter(e -> e.weight() < 0).limit(aSide));
  }

  /** Names and weighs the clues of one writer and their reference. */
  private final class Habits {
    private final WritingSample known;
    private final ClueFinder finder;
    private final boolean shipped;
    private final String others;

    /** Keys are hashes, so a feature is named from an occurrence in one of these. */
    private final List<TokenizedText> texts = new ArrayList<>(List.of(tokens));

    Habits(AuthorSamples writer, CandidateReference reference) {
      known = writer.pooled();
      finder = new ClueFinder(questioned, known, reference);
      ReferenceKind kind = reference.referenceKind();
      shipped = kind == ReferenceKind.NEAREST || kind == ReferenceKind.BUILT_IN;
      others = shipped || kind.isUsers() ? "the reference" : "the other writers' texts";
      texts.addAll(writer.tokenized());
      reference.someoneElse().stream()
          .flatMap(piece -> piece.tokenized().stream())
          .limit(MOST_TEXTS)
          .forEach(texts::add);
    }

    List<Evidence> evidence(List<Part> features, int most) {
      // Outside English a symbol may stand for several words, and so has no name.
      List<Part> nameable =
          features.stream()
              .filter(part -> tokens.tokenization.isEnglish() || !part.family().countsSymbols())
              .toList();
      // Several families may count one word, and then their weights add up.
      Map<String, Evidence> byName = new LinkedHashMap<>();
      for (Clue clue : finder.habits(nameable, 2 * most)) {
        name(clue)
            .ifPresent(name -> byName.merge(name, weigh(clue, name, neutral(clue)), this::combine));
      }
      List<Evidence> words = new ArrayList<>();
      for (Clue clue : shipped ? List.<Clue>of() : finder.separatingWords()) {
        if (words.size() < (most + 1) / 2) {
          name(clue)
              .ifPresent(
                  name -> {
                    byName.remove(name);
                    words.add(weigh(clue, name, withoutWord(clue)));
                  });
        }
      }
      words.removeIf(word -> word.weight() == 0);
      return Stream.concat(
              words.stream(), strongest(List.copyOf(byName.values()), most - words.size()))
          .toList();
    }

    private Evidence combine(Evidence first, Evidence second) {
      return new Evidence(
          label, first.description(), first.weight() + second.weight(), first.spans());
    }

    private WritingSample neutral(Clue clue) {
      return questioned.with(clue.family(), clue.key(), expected(clue));
    }

    /** Gives a word its usual rate in every family that counts it. */
    private WritingSample withoutWord(Clue word) {
      WritingSample neutral = neutral(word).with(FeatureFamily.PAIRS, word.key(), expected(word));
      int symbol = TopicMaskAlphabet.of(tokens.tokenization.language()).ofFunctionWord(word.key());
      return symbol == 0
          ? neutral
          : neutral
              .with(FeatureFamily.GRAMMAR, symbol, expected(word))
              .with(FeatureFamily.HABITS, symbol, expected(word));
    }

    private int expected(Clue clue) {
      return (int) Math.round(clue.usual() * questioned.length(clue.family()));
    }

    private Evidence weigh(Clue clue, String name, WritingSample neutral) {
      FeatureFamily family = clue.family();
      String description =
          String.format(
              Locale.ROOT,
              "%s: %.1f in 1,000 %s here, %.1f in the known texts, %.1f in %s",
              name,
              1000 * questioned.counts(family).get(clue.key()) / questioned.length(family),
              family == FeatureFamily.WORDS ? "words" : "tokens",
              1000 * known.counts(family).get(clue.key()) / known.length(family),
              1000 * clue.usual(),
              others);
      return new Evidence(
          label,
          description,
          base - ratio.applyAsDouble(neutral),
          find(tokens, clue).stream().map(toSource).toList());
    }

    private Optional<String> name(Clue clue) {
      for (TokenizedText text : texts) {
        List<Span> found = find(text, clue);
        if (!found.isEmpty()) {
          Span span = found.get(0);
          return Optional.of(
              clue.family().name(clue.key(), new String(text.text, span.start(), span.length())));
        }
      }
      return Optional.empty();
    }
  }

  private static List<Span> find(TokenizedText text, Clue clue) {
    Cancellation.check();
    List<Span> spans = new ArrayList<>();
    clue.family()
        .scan(
            text,
            (key, start, end) -> {
              if (key == clue.key() && spans.size() < MOST_SPANS) {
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

  private String quote(String passage) {
    TokenizedText tokens =
        new Tokenization(this.tokens.tokenization.language(), true).apply(passage);
    int shown = Math.min(tokens.size, 12);
    String start = new String(tokens.text, 0, shown == 0 ? 0 : tokens.ends[shown - 1]);
    return "“" + start + (shown < tokens.size ? " …”" : "”");
  }
}
