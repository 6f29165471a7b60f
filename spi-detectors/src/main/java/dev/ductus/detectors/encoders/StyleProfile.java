package dev.ductus.detectors.encoders;

import dev.ductus.Author;
import dev.ductus.BadInputException;
import dev.ductus.Document;
import dev.ductus.Embedding;
import dev.ductus.Encoder;
import dev.ductus.Profile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/**
 * Keeps an author's pooled vector in a {@link Profile}. The section holds sums weighted by
 * evidence, so profiles add up, and the hashes of the encoder's models, so no other encoder reads
 * it. The encoder must come from a toolkit.
 */
public final class StyleProfile {
  private static final int VERSION = 1;
  private static final String EVIDENCE = "evidence";

  private StyleProfile() {}

  /** Returns the name of the section for the encoder with this id. */
  public static String sectionName(String encoderId) {
    return encoderId.equals(StyleEncoderProvider.ID) ? encoderId : "style-" + encoderId;
  }

  /** Returns a profile with this encoder's section, or an empty one if there are no documents. */
  public static Profile of(List<Document> documents, Encoder encoder) {
    if (documents.isEmpty()) {
      return Profile.EMPTY;
    }
    Embedding pooled = encoder.encodePooled(documents);
    Map<String, Double> sums = new HashMap<>();
    float[] vector = pooled.vector();
    for (int i = 0; i < vector.length; i++) {
      sums.put(key(i), (double) vector[i] * pooled.evidence());
    }
    sums.put(EVIDENCE, (double) pooled.evidence());
    return Profile.of(
        Map.of(
            sectionName(encoder.provenance().id()),
            new Profile.Section(VERSION, encoder.provenance().models(), sums)));
  }

  /**
   * Returns one vector for all that is known of an author: the documents, and the profile's section
   * or else its samples. There is none if the author has none of these.
   *
   * @throws BadInputException if the section is damaged or newer, or other weights made it
   */
  public static Optional<Embedding> embedding(Author author, Encoder encoder) {
    String name = sectionName(encoder.provenance().id());
    Optional<Profile.Section> section = author.profile().section(name);
    List<Embedding> parts = new ArrayList<>();
    section.ifPresent(stored -> parts.add(read(name, stored, encoder)));
    parts.addAll(encoder.encodeAll(section.isPresent() ? author.documents() : author.texts()));
    return parts.isEmpty() ? Optional.empty() : Optional.of(Embedding.pool(parts));
  }

  private static Embedding read(String name, Profile.Section section, Encoder encoder) {
    String subject = "The profile's section '" + name + "' ";
    if (section.version() != VERSION) {
      throw new BadInputException(
          subject + "has version " + section.version() + ", and this Ductus reads " + VERSION);
    }
    // Encoding also loads the models, whose hashes are unknown until then.
    float[] vector = encoder.encode(Document.of("")).vector();
    if (!section.attributes().equals(encoder.provenance().models())) {
      throw new BadInputException(subject + "was made by another encoder; profile the texts again");
    }
    Map<String, Double> sums = section.sums();
    double evidence = sums.getOrDefault(EVIDENCE, -1.0);
    for (int i = 0; i < vector.length; i++) {
      Double sum = sums.get(key(i));
      if (sum == null || evidence < 0) {
        throw new BadInputException(subject + "is incomplete; profile the texts again");
      }
      vector[i] = (float) (sum / Math.max(1, evidence));
    }
    return Embedding.of(vector, Math.round(evidence));
  }

  private static String key(int dimension) {
    return String.format(Locale.ROOT, "%03d", dimension);
  }
}
