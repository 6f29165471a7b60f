package dev.ductus.evaluation.changes;

import com.google.common.collect.ListMultimap;
import com.google.common.collect.MultimapBuilder;
import dev.ductus.Author;
import dev.ductus.BadInputException;
import dev.ductus.Corpus;
import dev.ductus.Detection;
import dev.ductus.Detector;
import dev.ductus.Document;
import dev.ductus.Span;
import dev.ductus.detectors.changes.ChangeReport;
import dev.ductus.detectors.changes.Role;
import dev.ductus.detectors.changes.model.ProsePieces;
import dev.ductus.evaluation.encoder.Measurement;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Scores the verdict on a class that is its own reference. A tenth of the essays get two paragraphs
 * from a classmate's essay that is not in the class, and a tenth two by a model, in place of two of
 * their own. Both are on the essay's assignment where the corpus has any.
 */
public final class ClassEvaluation {
  private static final int PASTED = 2;
  private static final int FEWEST_WORDS = 350;
  private static final int MOST_WORDS = 900;

  /** An essay, and the position of the first pasted paragraph or -1. */
  private record Essay(String kind, List<String> paragraphs, int at) {
    Document document() {
      return Document.of(String.join("\n\n", paragraphs));
    }
  }

  private final List<SpliceSource> essays;
  private final List<SpliceSource> machine;
  private final Random random;

  /** Draws on those essays that have 350 to 900 words in four paragraphs or more. */
  public ClassEvaluation(List<SpliceSource> essays, List<SpliceSource> machine, long seed) {
    this.essays = new ArrayList<>(essays.stream().filter(ClassEvaluation::fits).toList());
    this.machine = machine.stream().filter(text -> text.paragraphs().size() >= PASTED).toList();
    this.random = new Random(seed);
  }

  private static boolean fits(SpliceSource essay) {
    int words = essay.paragraphs().stream().mapToInt(ProsePieces::words).sum();
    return essay.paragraphs().size() >= PASTED + 2 && words >= FEWEST_WORDS && words <= MOST_WORDS;
  }

  /**
   * Returns the share of each kind of essay that is flagged, and of the flags that mark exactly the
   * pasted paragraphs, over so many classes of one size.
   *
   * @param prepare returns the detector for a class, given its essays
   */
  public List<Measurement> run(Function<Corpus, Detector> prepare, int size, int classes) {
    if (essays.size() <= size + size / 10) {
      throw new BadInputException(
          "A class of %d needs over %d essays of 350 to 900 words in four paragraphs, not %d"
              .formatted(size, size + size / 10, essays.size()));
    }
    ListMultimap<String, Boolean> flagged = MultimapBuilder.treeKeys().arrayListValues().build();
    ListMultimap<String, Boolean> exact = MultimapBuilder.treeKeys().arrayListValues().build();
    for (int round = 0; round < classes; round++) {
      List<Essay> folder = draw(size);
      List<Document> documents = folder.stream().map(Essay::document).toList();
      List<Detection> answers =
          prepare.apply(Corpus.of("class", Author.of(documents))).detectAll(documents);
      for (int i = 0; i < size; i++) {
        Essay essay = folder.get(i);
        ChangeReport report = answers.get(i).details(ChangeReport.class).orElseThrow();
        flagged.put(essay.kind(), report.multiAuthor());
        if (report.multiAuthor() && essay.at() >= 0) {
          exact.put(essay.kind(), marksExactly(report, essay));
        }
      }
    }
    return Stream.concat(shares(flagged, "flagged", size), shares(exact, "exactly", size)).toList();
  }

  private static Stream<Measurement> shares(
      ListMultimap<String, Boolean> answers, String measure, int size) {
    return answers.keySet().stream()
        .map(
            kind -> {
              List<Boolean> all = answers.get(kind);
              double share = (double) Collections.frequency(all, true) / all.size();
              return new Measurement("class of " + size + ", " + kind, measure, share, all.size());
            });
  }

  private static boolean marksExactly(ChangeReport report, Essay essay) {
    int start = String.join("\n\n", essay.paragraphs().subList(0, essay.at())).length();
    int end = String.join("\n\n", essay.paragraphs().subList(0, essay.at() + PASTED)).length();
    Span pasted = new Span(start, end);
    return report.units().stream()
        .filter(unit -> unit.role() == Role.PROSE)
        .allMatch(unit -> unit.writer() == (pasted.overlaps(unit.span()) ? 2 : 1));
  }

  private List<Essay> draw(int size) {
    Collections.shuffle(essays, random);
    List<SpliceSource> outside = essays.subList(size, essays.size());
    List<Essay> folder = new ArrayList<>();
    for (SpliceSource essay : essays.subList(0, size)) {
      int lot = folder.size() % 10;
      if (lot == 0) {
        folder.add(paste("classmate's paragraphs", essay, outside));
      } else if (lot == 5 && !machine.isEmpty()) {
        folder.add(paste("model's paragraphs", essay, machine));
      } else {
        folder.add(new Essay("honest", essay.paragraphs(), -1));
      }
    }
    return folder;
  }

  private Essay paste(String kind, SpliceSource host, List<SpliceSource> donors) {
    List<SpliceSource> peers = donors.stream().filter(d -> d.field().equals(host.field())).toList();
    List<SpliceSource> pool = peers.isEmpty() ? donors : peers;
    List<String> donor = pool.get(random.nextInt(pool.size())).paragraphs();
    int from = (donor.size() - PASTED + 1) / 2;
    List<String> paragraphs = new ArrayList<>(host.paragraphs());
    int at = 1 + random.nextInt(paragraphs.size() - PASTED - 1);
    Collections.copy(paragraphs.subList(at, at + PASTED), donor.subList(from, from + PASTED));
    return new Essay(kind, paragraphs, at);
  }
}
