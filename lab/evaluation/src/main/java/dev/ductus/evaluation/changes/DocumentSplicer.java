package dev.ductus.evaluation.changes;

import dev.ductus.detectors.changes.model.ProsePieces;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Makes documents with known writers out of a corpus. It is not thread-safe. */
public final class DocumentSplicer {
  private static final int TRIES = 50;

  /** So that a few prolific authors do not stand for all. */
  private static final int MOST_BY_ONE = 4;

  /** How a document is made. */
  public enum Kind {
    /** Part of one text. */
    SINGLE,
    /** Parts of two texts by one author, on different subjects. */
    TWO_TOPICS,
    /** One author's texts, one after another. */
    COLLECTED,
    /** Parts of two authors' texts. */
    TWO_AUTHORS,
    /** Parts of two authors' texts from one field. */
    TWO_PEERS,
    /** Part of one text, with a quarter of the words from another author in its middle. */
    INSERTED,
    /** The same, with the other author's words from the same field. */
    INSERTED_PEER;

    private boolean inserts() {
      return this == INSERTED || this == INSERTED_PEER;
    }
  }

  private final List<SpliceSource> sources;
  private final Map<String, List<SpliceSource>> byAuthor;
  private final Map<String, List<SpliceSource>> byField;
  private final Random random;

  /** Splices these texts. */
  public DocumentSplicer(List<SpliceSource> sources, long seed) {
    this.sources = List.copyOf(sources);
    this.byAuthor =
        sources.stream()
            .collect(
                Collectors.groupingBy(SpliceSource::author, TreeMap::new, Collectors.toList()));
    this.byField = sources.stream().collect(Collectors.groupingBy(SpliceSource::field));
    this.random = new Random(seed);
  }

  /**
   * Returns up to {@code most} documents of about so many words. Each starts from a different
   * stretch of the corpus, so a small corpus gives fewer.
   */
  public List<LabelledDocument> documents(Kind kind, int words, int most) {
    if (kind == Kind.COLLECTED) {
      return collected(words, most);
    }
    record Opening(SpliceSource source, List<String> paragraphs) {}
    int first = kind == Kind.SINGLE ? words : kind.inserts() ? 3 * words / 4 : words / 2;
    List<Opening> openings = new ArrayList<>();
    for (SpliceSource source : sources) {
      stretches(source.paragraphs(), first)
          .forEach(stretch -> openings.add(new Opening(source, stretch)));
    }
    Collections.shuffle(openings, random);
    List<LabelledDocument> documents = new ArrayList<>();
    for (int i = 0; i < openings.size() && documents.size() < most; i++) {
      List<String> own = openings.get(i).paragraphs();
      if (kind == Kind.SINGLE) {
        documents.add(join(own, List.of(), own.size(), false));
      } else if (!kind.inserts() || own.size() > 1) {
        int at = kind.inserts() ? 1 + random.nextInt(own.size() - 1) : own.size();
        partner(kind, openings.get(i).source(), words - first)
            .ifPresent(other -> documents.add(join(own, other, at, kind != Kind.TWO_TOPICS)));
      }
    }
    return documents;
  }

  private List<LabelledDocument> collected(int words, int most) {
    List<LabelledDocument> documents = new ArrayList<>();
    for (List<SpliceSource> texts : byAuthor.values()) {
      List<String> all = texts.stream().flatMap(text -> text.paragraphs().stream()).toList();
      stretches(all, words).stream()
          .limit(MOST_BY_ONE)
          .forEach(own -> documents.add(join(own, List.of(), own.size(), false)));
    }
    Collections.shuffle(documents, random);
    return documents.stream().limit(most).toList();
  }

  private Optional<List<String>> partner(Kind kind, SpliceSource source, int words) {
    List<SpliceSource> pool =
        switch (kind) {
          case TWO_TOPICS -> byAuthor.getOrDefault(source.author(), List.of(source));
          case TWO_PEERS, INSERTED_PEER -> byField.getOrDefault(source.field(), List.of(source));
          default -> sources;
        };
    Predicate<SpliceSource> fits =
        kind == Kind.TWO_TOPICS
            ? other -> !other.subject().equals(source.subject())
            : other -> !other.author().equals(source.author());
    for (int i = 0; i < TRIES; i++) {
      SpliceSource other = pool.get(random.nextInt(pool.size()));
      List<List<String>> stretches =
          fits.test(other) ? stretches(other.paragraphs(), words) : List.of();
      if (!stretches.isEmpty()) {
        return Optional.of(stretches.get(random.nextInt(stretches.size())));
      }
    }
    return Optional.empty();
  }

  /** Cuts a text between paragraphs into stretches of about so many words, and drops the rest. */
  private static List<List<String>> stretches(List<String> paragraphs, int words) {
    List<List<String>> stretches = new ArrayList<>();
    int start = 0;
    int count = 0;
    for (int i = 0; i < paragraphs.size(); i++) {
      count += ProsePieces.words(paragraphs.get(i));
      if (count >= 0.85 * words) {
        if (count <= 1.5 * words) {
          stretches.add(paragraphs.subList(start, i + 1));
        }
        start = i + 1;
        count = 0;
      }
    }
    return stretches;
  }

  private static LabelledDocument join(
      List<String> own, List<String> other, int at, boolean change) {
    List<String> units = new ArrayList<>(own);
    units.addAll(at, other);
    List<Integer> joints =
        Stream.of(at, at + other.size()).filter(joint -> joint < units.size()).toList();
    List<Boolean> changes = new ArrayList<>();
    for (int i = 1; i < units.size(); i++) {
      changes.add(change && joints.contains(i));
    }
    return new LabelledDocument(units, changes, joints);
  }
}
