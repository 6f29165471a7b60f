package dev.ductus.detectors.changes.model;

import com.google.common.collect.Lists;
import dev.ductus.Document;
import dev.ductus.Embedding;
import dev.ductus.Encoder;
import dev.ductus.Operators;
import dev.ductus.Options;
import dev.ductus.learning.VectorMath;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/**
 * What encoders and pair classifiers say of one document.
 *
 * @param bands for each encoder, how alike the units are
 * @param logOdds for each member, its log odds at each boundary
 */
public record NeuralSignals(List<NeighbourSimilarities> bands, List<float[]> logOdds) {
  /** Texts in one call to a model: enough to fill its batches, and few enough to bound memory. */
  private static final int SLICE = 1024;

  /** Runs the encoders and members over documents, each given as its units. */
  public static List<NeuralSignals> of(
      Operators kit, List<String> encoders, List<String> members, List<List<String>> documents) {
    List<NeuralSignals> all = new ArrayList<>();
    documents.forEach(document -> all.add(new NeuralSignals(new ArrayList<>(), new ArrayList<>())));
    List<String> texts = documents.stream().flatMap(List::stream).toList();
    for (String id : encoders) {
      Iterator<float[]> vectors = vectors(encoder(kit, id), texts).iterator();
      for (int i = 0; i < all.size(); i++) {
        List<float[]> own = new ArrayList<>();
        documents.get(i).forEach(unit -> own.add(vectors.next()));
        all.get(i).bands().add(NeighbourSimilarities.of(own));
      }
    }
    for (String member : members) {
      List<float[]> odds = BoundaryClassifier.load(kit, member).logOdds(documents);
      for (int i = 0; i < all.size(); i++) {
        all.get(i).logOdds().add(odds.get(i));
      }
    }
    return all;
  }

  /** Returns the encoder with this id, or the sentence encoder over a model with this name. */
  private static Encoder encoder(Operators kit, String name) {
    return name.contains("/") || name.contains("\\")
        ? kit.encoder("sentence", Options.of("model", name).with("precision", "int8"))
        : kit.encoder(name);
  }

  /** Returns a vector for each text, whose length grows as the root of the text's. */
  private static List<float[]> vectors(Encoder encoder, List<String> texts) {
    List<float[]> vectors = new ArrayList<>();
    for (List<String> slice : Lists.partition(texts, SLICE)) {
      for (Embedding embedding : encoder.encodeAll(slice.stream().map(Document::of).toList())) {
        float[] vector = embedding.vector();
        double square = VectorMath.dot(vector, vector);
        for (int i = 0; square > 0 && i < vector.length; i++) {
          vector[i] *= (float) Math.sqrt(embedding.evidence() / square);
        }
        vectors.add(vector);
      }
    }
    return vectors;
  }
}
