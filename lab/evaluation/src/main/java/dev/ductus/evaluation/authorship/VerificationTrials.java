package dev.ductus.evaluation.authorship;

import dev.ductus.BadInputException;
import dev.ductus.Toolkit;
import dev.ductus.formats.CorpusFiles;
import dev.ductus.formats.PanVerification;
import dev.ductus.formats.PanVerification.Problem;
import dev.ductus.jobs.OperatorName;
import dev.ductus.jobs.internal.Verifier;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Verification problems whose answers are known.
 *
 * @param problems the problems
 * @param truth by id, whether each has one author
 */
public record VerificationTrials(List<Problem> problems, Map<String, Boolean> truth) {
  private static final int MOST_PAIRS = 200;
  private static final int SHORTEST_TEXT = 200;
  private static final int MOST_KNOWN_WORDS = 2000;

  /** Copies both parts, and refuses a problem with no truth. */
  public VerificationTrials {
    problems = List.copyOf(problems);
    truth = Map.copyOf(truth);
    for (Problem problem : problems) {
      if (!truth.containsKey(problem.id())) {
        throw new BadInputException("The truth has no line for the problem " + problem.id());
      }
    }
  }

  /**
   * Reads problems in PAN's layouts, or {@linkplain #draw draws} them from a labelled corpus.
   *
   * @throws BadInputException if a problem is bad, since measures over the rest would mislead
   */
  public static VerificationTrials read(
      Path data, boolean sourcesInNames, long seed, Consumer<String> warnings) {
    if (!PanVerification.holdsProblems(data)) {
      return draw(AuthoredText.byAuthor(CorpusFiles.read(data, warnings), sourcesInNames), seed);
    }
    List<Problem> problems =
        PanVerification.read(
            data,
            failure -> {
              throw new BadInputException(failure);
            });
    return new VerificationTrials(problems, PanVerification.truth(data));
  }

  /** Returns a method as {@code verify} would set it up for the problems that this path holds. */
  public static OperatorName methodFor(Path data, Toolkit kit, OperatorName method) {
    return PanVerification.holdsProblems(data) ? Verifier.forPan(kit, method) : method;
  }

  /**
   * Draws up to 200 texts of 200 words or more. Each is questioned twice: against up to 2,000 words
   * by its author from other sources, and as many by another author, chosen at random.
   */
  public static VerificationTrials draw(Map<String, List<AuthoredText>> corpus, long seed) {
    return draw(corpus, MOST_KNOWN_WORDS, seed);
  }

  /** Draws as {@link #draw(Map, long)} does, with up to this many known words. */
  public static VerificationTrials draw(
      Map<String, List<AuthoredText>> corpus, int mostKnownWords, long seed) {
    Random random = new Random(seed);
    List<List<AuthoredText>> authors =
        corpus.values().stream()
            .filter(
                all ->
                    all.stream().mapToInt(p -> AuthoredText.words(p.text())).sum()
                        >= 3 * SHORTEST_TEXT)
            .toList();
    List<AuthoredText> questioned =
        authors.stream()
            .flatMap(List::stream)
            .filter(passage -> AuthoredText.words(passage.text()) >= SHORTEST_TEXT)
            .collect(Collectors.toCollection(ArrayList::new));
    Collections.shuffle(questioned, random);
    List<String> names = authors.stream().map(all -> all.get(0).author()).toList();
    List<Problem> problems = new ArrayList<>();
    Map<String, Boolean> truth = new HashMap<>();
    for (int i = 0;
        i < questioned.size() && problems.size() < 2 * MOST_PAIRS && names.size() > 1;
        i++) {
      AuthoredText text = questioned.get(i);
      int author = names.indexOf(text.author());
      int other = (author + 1 + random.nextInt(names.size() - 1)) % names.size();
      int words = SHORTEST_TEXT + random.nextInt(mostKnownWords - 2 * SHORTEST_TEXT);
      List<String> own =
          pick(
              authors.get(author),
              p -> Collections.disjoint(p.sources(), text.sources()),
              words,
              mostKnownWords,
              random);
      List<String> others = pick(authors.get(other), p -> true, words, mostKnownWords, random);
      if (AuthoredText.words(String.join(" ", own)) >= SHORTEST_TEXT) {
        problems.add(new Problem(i + "-same", own, text.text()));
        problems.add(new Problem(i + "-other", others, text.text()));
        truth.put(i + "-same", true);
        truth.put(i + "-other", false);
      }
    }
    return new VerificationTrials(problems, truth);
  }

  private static List<String> pick(
      List<AuthoredText> passages,
      Predicate<AuthoredText> allowed,
      int words,
      int mostWords,
      Random random) {
    List<AuthoredText> shuffled = new ArrayList<>(passages.stream().filter(allowed).toList());
    Collections.shuffle(shuffled, random);
    List<String> texts = new ArrayList<>();
    for (int i = 0, total = 0; i < shuffled.size() && total < words; i++) {
      texts.add(AuthoredText.firstWords(shuffled.get(i).text(), mostWords - total));
      total += AuthoredText.words(texts.get(i));
    }
    return texts;
  }

  /** Returns the answers, in the problems' order. */
  public List<Boolean> answers() {
    return problems.stream().map(problem -> truth.getOrDefault(problem.id(), false)).toList();
  }

  /** Returns the problems whose ids start so. */
  public VerificationTrials startingWith(String prefix) {
    return new VerificationTrials(
        problems.stream().filter(p -> p.id().startsWith(prefix)).toList(), truth);
  }

  /** Returns the first {@code count} problems. */
  public VerificationTrials first(int count) {
    return new VerificationTrials(problems.stream().limit(count).toList(), truth);
  }

  /** Returns the first {@code count} problems, with each side cut to {@code words} words. */
  public VerificationTrials brief(int count, int words) {
    return new VerificationTrials(
            problems.stream()
                .limit(count)
                .map(
                    p ->
                        new Problem(
                            p.id(),
                            List.of(AuthoredText.firstWords(String.join("\n", p.known()), words)),
                            p.questioned()))
                .toList(),
            truth)
        .shortened(words);
  }

  /** Removes every text that the others have, and so any problem that is left without a side. */
  public VerificationTrials without(List<Problem> others) {
    Set<String> shared =
        others.stream()
            .flatMap(
                problem -> Stream.concat(problem.known().stream(), Stream.of(problem.questioned())))
            .map(VerificationTrials::letters)
            .collect(Collectors.toSet());
    List<Problem> kept = new ArrayList<>();
    for (Problem problem : problems) {
      List<String> known =
          problem.known().stream().filter(t -> !shared.contains(letters(t))).toList();
      if (!known.isEmpty() && !shared.contains(letters(problem.questioned()))) {
        kept.add(new Problem(problem.id(), known, problem.questioned()));
      }
    }
    return new VerificationTrials(kept, truth);
  }

  private static String letters(String text) {
    return text.replaceAll("[^\\p{L}]+", "");
  }

  /** Cuts each questioned text to its first {@code words} words. */
  public VerificationTrials shortened(int words) {
    return new VerificationTrials(
        problems.stream()
            .map(
                p -> new Problem(p.id(), p.known(), AuthoredText.firstWords(p.questioned(), words)))
            .toList(),
        truth);
  }
}
