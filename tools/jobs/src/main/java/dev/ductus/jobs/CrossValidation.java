package dev.ductus.jobs;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.ductus.Author;
import dev.ductus.BadInputException;
import dev.ductus.Corpus;
import dev.ductus.Detection;
import dev.ductus.Document;
import dev.ductus.Settings;
import dev.ductus.formats.CorpusFiles.Entry;
import dev.ductus.jobs.CrossValidationReport.Trial;
import dev.ductus.jobs.internal.Fold;
import dev.ductus.jobs.internal.Work;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;

/** Attributes the candidates' own texts, each by a corpus that lacks its source. */
final class CrossValidation {
  private final Map<String, List<Entry>> authors;
  private final int folds;

  CrossValidation(List<Entry> entries, int folds) {
    Fold.checkCount(folds);
    authors = entries.stream().collect(groupingBy(Entry::author, TreeMap::new, toList()));
    long mostSources =
        authors.values().stream()
            .mapToLong(texts -> texts.stream().map(CrossValidation::source).distinct().count())
            .max()
            .orElse(0);
    this.folds = (int) Math.min(folds, mostSources);
  }

  /** Takes each text of a corpus in memory for a source of its own. */
  static List<Entry> entries(Corpus corpus) {
    List<Entry> entries = new ArrayList<>();
    corpus
        .authors()
        .forEach(
            (name, author) -> {
              int number = 0;
              for (Document text : author.documents()) {
                entries.add(
                    new Entry(name, name + " " + ++number, Optional.empty(), Author.of(text)));
              }
            });
    return entries;
  }

  CrossValidationReport run(
      Function<Corpus, Function<Document, Detection>> learner, Settings settings) {
    List<Trial> trials = new ArrayList<>();
    for (int number = 0; number < folds; number++) {
      Map<String, Author> known = new HashMap<>();
      List<Entry> questioned = new ArrayList<>();
      for (Map.Entry<String, List<Entry>> author : authors.entrySet()) {
        Fold<Entry> fold = Fold.of(author.getValue(), CrossValidation::source, number, folds);
        known.put(
            author.getKey(),
            fold.known().stream().map(Entry::content).reduce(Author.UNKNOWN, Author::plus));
        // A profile has no text to question.
        fold.questioned().stream()
            .filter(entry -> !entry.content().documents().isEmpty())
            .forEach(questioned::add);
      }
      Function<Document, Detection> judge = learner.apply(new Corpus(known));
      trials.addAll(
          Work.map(
              "Fold " + (number + 1) + " of " + folds,
              questioned,
              settings,
              entry ->
                  new Trial(
                      entry.name(),
                      entry.author(),
                      judge.apply(entry.content().documents().get(0)))));
    }
    if (trials.isEmpty()) {
      throw new BadInputException("No author has texts from two sources, so none can be held out");
    }
    trials.sort(Comparator.comparing(Trial::author).thenComparing(Trial::name));
    return new CrossValidationReport(List.copyOf(authors.keySet()), folds, trials);
  }

  private static List<String> source(Entry entry) {
    return List.of(entry.source().orElse(entry.name()));
  }
}
