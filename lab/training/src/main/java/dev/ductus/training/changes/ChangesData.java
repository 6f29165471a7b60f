package dev.ductus.training.changes;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import com.google.common.hash.Hashing;
import dev.ductus.BadInputException;
import dev.ductus.detectors.changes.model.Granularity;
import dev.ductus.evaluation.changes.LabelledDocument;
import dev.ductus.evaluation.changes.PanSet;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * PAN's training documents, split into those that members learn from and those that the stack does.
 *
 * <p>PAN's years and levels reuse the same comments across their splits. So a document is known by
 * its sentences: one that shares any with a validation document is dropped, and copies of a
 * document fall on the same side of the split.
 */
public final class ChangesData {
  /** Documents in lots below this are kept from the members. */
  static final int STACK_LOTS = 25;

  private static final int SHORTEST_SENTENCE = 40;

  /** A sentence in this many documents is a bot's notice, which tells nothing about overlap. */
  private static final int BOILERPLATE = 8;

  private final List<TrainingDocument> examples;
  private final int dropped;

  ChangesData(List<TrainingDocument> examples, int dropped) {
    this.examples = examples;
    this.dropped = dropped;
  }

  /**
   * Reads every folder of problems below the roots. Those named validation or test are not learnt.
   *
   * @throws BadInputException if a file is malformed, or nothing is left to learn from
   */
  public static ChangesData read(List<Path> roots) {
    record Known(TrainingDocument example, Set<Long> sentences) {}
    List<Known> training = new ArrayList<>();
    Set<Long> heldOut = new HashSet<>();
    Multiset<Long> counts = HashMultiset.create();
    for (PanSet set : roots.stream().flatMap(root -> PanSet.under(root).stream()).toList()) {
      List<LabelledDocument> documents = set.read();
      Granularity unit = PanSet.unitOf(documents.stream().map(LabelledDocument::units).toList());
      for (LabelledDocument document : documents) {
        Set<Long> sentences = sentences(document.units());
        counts.addAll(sentences);
        if (set.isHeldOut()) {
          heldOut.addAll(sentences);
        } else if (!document.changes().isEmpty()) {
          TrainingDocument example =
              new TrainingDocument(document.units(), document.changes(), unit, set.topic(), 0);
          training.add(new Known(example, sentences));
        }
      }
    }
    List<TrainingDocument> kept = new ArrayList<>();
    for (Known known : training) {
      List<Long> own =
          known.sentences().stream().filter(s -> counts.count(s) < BOILERPLATE).toList();
      if (own.stream().noneMatch(heldOut::contains)) {
        TrainingDocument e = known.example();
        long key = own.stream().min(Long::compare).orElse((long) e.units().hashCode());
        kept.add(
            new TrainingDocument(
                e.units(), e.changes(), e.unit(), e.topic(), Math.floorMod(key, 100)));
      }
    }
    if (kept.stream().map(example -> example.lot() < STACK_LOTS).distinct().count() < 2) {
      throw new BadInputException(roots.get(0) + ": holds too few training problems to split");
    }
    return new ChangesData(kept, training.size() - kept.size());
  }

  private static Set<Long> sentences(List<String> units) {
    Set<Long> hashes = new HashSet<>();
    StringBuilder letters = new StringBuilder();
    for (char c : (String.join("\n", units) + "\n").toCharArray()) {
      if (Character.isLetter(c)) {
        letters.append(c);
      } else if (".?!\n".indexOf(c) >= 0) {
        if (letters.length() >= SHORTEST_SENTENCE) {
          hashes.add(Hashing.farmHashFingerprint64().hashString(letters, UTF_8).asLong());
        }
        letters.setLength(0);
      }
    }
    return hashes;
  }

  /** Returns how many documents were dropped for their overlap with held-out ones. */
  public int dropped() {
    return dropped;
  }

  List<TrainingDocument> forMembers() {
    return examples.stream().filter(example -> example.lot() >= STACK_LOTS).toList();
  }

  /** Returns documents that no member learns, until each set has so many boundaries. */
  List<TrainingDocument> forStack(int boundaries) {
    Multiset<Object> taken = HashMultiset.create();
    List<TrainingDocument> chosen = new ArrayList<>();
    for (TrainingDocument example : examples) {
      if (example.lot() < STACK_LOTS
          && taken.add(List.of(example.unit(), example.topic()), example.changes().size())
              < boundaries) {
        chosen.add(example);
      }
    }
    return chosen;
  }
}
