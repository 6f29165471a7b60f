package dev.ductus.jobs;

import com.google.common.base.Splitter;
import com.google.common.base.Suppliers;
import dev.ductus.Author;
import dev.ductus.Corpus;
import dev.ductus.Detection;
import dev.ductus.Detector;
import dev.ductus.Document;
import dev.ductus.Profile;
import dev.ductus.Result;
import dev.ductus.Score;
import dev.ductus.Toolkit;
import dev.ductus.jobs.internal.Verifier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Ranks the writer among the people whom an attacker would suspect.
 *
 * <p>A writer who is also in the corpus would be outranked by their own writing, and seem safe. So
 * a suspect who has one of the writer's texts, or the writer's name, is taken to be the writer.
 */
final class SuspectRanking {
  /** No corpus that is read from files has a blank name. */
  private static final String WRITER = "";

  private static final Splitter WORDS = Splitter.onPattern("[^\\p{L}\\p{N}]+").omitEmptyStrings();
  private static final int SHINGLE = 6;

  /** A text with its runs of words, by which a copy or another draft of it is known. */
  @SuppressWarnings("ArrayRecordComponent") // Samples are never compared.
  private record Sample(Document document, int[] shingles) {
    static Sample of(Document document) {
      List<String> words = words(document.text());
      int length = Math.min(SHINGLE, words.size());
      return new Sample(
          document,
          IntStream.rangeClosed(0, words.size() - length)
              .map(i -> words.subList(i, i + length).hashCode())
              .toArray());
    }

    boolean isMostlyIn(Set<Integer> others) {
      return 2 * IntStream.of(shingles).filter(others::contains).count() > shingles.length;
    }

    static Set<Integer> shinglesOf(List<Sample> samples) {
      return samples.stream()
          .flatMap(sample -> IntStream.of(sample.shingles).boxed())
          .collect(Collectors.toSet());
    }
  }

  private record Lineup(Detector fitted, int others, List<String> notes) {}

  private final Toolkit kit;
  private final Map<String, Author> people;
  private final Map<String, List<Sample>> samples = new HashMap<>();
  private final Set<String> aliases = new HashSet<>(Set.of(WRITER));
  private final Supplier<Lineup> usual = Suppliers.memoize(() -> lineup(sample -> false));

  SuspectRanking(Toolkit kit, Corpus suspects, Author writer, List<String> identity) {
    this.kit = kit;
    this.people = new HashMap<>(suspects.authors());
    people.merge(WRITER, writer, Author::plus);
    people.forEach(
        (name, one) -> samples.put(name, one.documents().stream().map(Sample::of).toList()));
    Set<Integer> known = Sample.shinglesOf(writer.texts().stream().map(Sample::of).toList());
    List<List<String>> names = identity.stream().map(SuspectRanking::words).toList();
    suspects
        .authors()
        .forEach(
            (name, one) -> {
              boolean sameProfile =
                  !one.profile().equals(Profile.EMPTY) && one.profile().equals(writer.profile());
              if (sameProfile
                  || names.contains(words(name))
                  || samplesOf(name).stream().anyMatch(sample -> sample.isMostlyIn(known))) {
                aliases.add(name);
              }
            });
  }

  private static List<String> words(String text) {
    return WORDS.splitToList(text.toLowerCase(Locale.ROOT));
  }

  private List<Sample> samplesOf(String name) {
    return samples.getOrDefault(name, List.of());
  }

  /** Returns the rank, or warns why there is none. Only a text that the corpus holds refits it. */
  Optional<MaskReport.Rank> rank(Result result, Consumer<String> warnings) {
    Document original = Document.of(result.output().source());
    Set<Integer> own = Sample.shinglesOf(List.of(Sample.of(original)));
    Predicate<Sample> isItself = sample -> sample.isMostlyIn(own);
    boolean held = samples.values().stream().flatMap(List::stream).anyMatch(isItself);
    Lineup lineup = held ? lineup(isItself) : usual.get();
    lineup.notes().forEach(warnings);
    Detection before = lineup.fitted().detect(original);
    Detection after = lineup.fitted().detect(result.output());
    for (Detection detection : List.of(before, after)) {
      if (detection.score(WRITER) instanceof Score.Abstention why) {
        warnings.accept("No rank among the suspects. " + why.reason());
        return Optional.empty();
      }
    }
    List<String> was = order(before);
    List<String> is = order(after);
    int unjudged = lineup.others() + 1 - is.size();
    if (unjudged > 0) {
      warnings.accept("Suspects left out for too little text in English: " + unjudged);
    }
    if (is.size() < 2) {
      warnings.accept("No rank among the suspects. There is nobody but the writer to rank");
      return Optional.empty();
    }
    if (!was.get(0).equals(WRITER)) {
      warnings.accept(
          "The suspect '%s' comes first even for the original. If that is the writer, give that name as the writer's (--me)"
              .formatted(was.get(0)));
    }
    return Optional.of(
        new MaskReport.Rank(
            was.indexOf(WRITER) + 1,
            is.indexOf(WRITER) + 1,
            is.size(),
            Optional.of(is.get(0)).filter(name -> !name.equals(WRITER))));
  }

  private static List<String> order(Detection detection) {
    return AuthorshipDetails.findings(detection).candidates().stream()
        .filter(candidate -> candidate.log10Lr() instanceof Score.Value)
        .map(candidate -> candidate.author())
        .toList();
  }

  private Lineup lineup(Predicate<Sample> isItself) {
    Map<String, Author> authors = new HashMap<>();
    List<String> notes = new ArrayList<>();
    List<Sample> writers = new ArrayList<>();
    Set<Profile> profiles = new LinkedHashSet<>();
    for (Map.Entry<String, Author> person : new Corpus(people).authors().entrySet()) {
      String name = person.getKey();
      boolean holdsIt = samplesOf(name).stream().anyMatch(isItself);
      if (!holdsIt && !aliases.contains(name)) {
        authors.put(name, person.getValue());
        continue;
      }
      if (!name.equals(WRITER)) {
        notes.add(
            "The suspect '%s' is taken to be the writer%s"
                .formatted(name, holdsIt ? ", and the text itself is passed over there" : ""));
      }
      Set<Integer> counted = Sample.shinglesOf(writers);
      samplesOf(name).stream()
          .filter(sample -> !isItself.test(sample) && !sample.isMostlyIn(counted))
          .forEach(writers::add);
      profiles.add(person.getValue().profile());
    }
    int others = authors.size();
    authors.put(
        WRITER,
        new Author(
            writers.stream().map(Sample::document).toList(),
            profiles.stream().reduce(Profile.EMPTY, Profile::plus)));
    Detector verifier = Verifier.attacking(kit, Verifier.DEFAULT);
    return new Lineup(verifier.fit(new Corpus(authors)), others, notes);
  }
}
