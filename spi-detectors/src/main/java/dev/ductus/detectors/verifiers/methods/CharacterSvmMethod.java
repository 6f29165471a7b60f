package dev.ductus.detectors.verifiers.methods;

import dev.ductus.detectors.verifiers.features.AuthorSamples;
import dev.ductus.detectors.verifiers.features.FeatureFamily;
import dev.ductus.detectors.verifiers.features.Population;
import dev.ductus.detectors.verifiers.features.PopulationMatrix;
import dev.ductus.detectors.verifiers.features.StandardizedVectorSpace;
import dev.ductus.detectors.verifiers.features.StandardizedVectorSpace.Part;
import dev.ductus.detectors.verifiers.features.WritingSample;
import dev.ductus.learning.KernelSvm;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** A linear SVM on character 1- to 4-grams: each writer against everyone else. */
public final class CharacterSvmMethod implements VerificationMethod {
  private static final List<Part> PARTS = List.of(new Part(FeatureFamily.CHARACTERS, 20_000, 1));
  private static final double COST = 3;

  @Override
  public Model model(AuthorSamples known, CandidateReference reference) {
    Plane plane = plane(known, reference.own(), reference.population(), reference.excluded());
    return questioned -> new RawScore(reference.referenceKind(), plane.cosine(questioned));
  }

  @Override
  public Optional<Ranker> ranker(List<AuthorSamples> candidates, Population lineup) {
    List<Plane> planes =
        IntStream.range(0, candidates.size())
            .mapToObj(
                i -> plane(candidates.get(i), lineup.piecesOf(i), lineup, lineup.indicesOf(i)))
            .toList();
    return Optional.of(
        questioned -> planes.stream().mapToDouble(p -> p.cosine(questioned)).toArray());
  }

  @Override
  public List<Part> features() {
    return PARTS;
  }

  private static Plane plane(
      AuthorSamples known, List<WritingSample> own, Population population, BitSet excluded) {
    return known.memo.get(
        List.of(Plane.class, population, excluded), () -> new Plane(own, population, excluded));
  }

  private static final class Plane {
    private final StandardizedVectorSpace space;
    private final float[] normal;

    Plane(List<WritingSample> own, Population population, BitSet excluded) {
      PopulationMatrix rows = PopulationMatrix.of(population, PARTS);
      space = rows.space;
      List<WritingSample> examples = new ArrayList<>(population.pieces);
      // In a lineup the writer's pieces are in the population already.
      List<WritingSample> added =
          own.stream().filter(piece -> !population.pieces.contains(piece)).toList();
      examples.addAll(added);
      int[] labels = new int[examples.size()];
      Arrays.setAll(labels, i -> own.contains(examples.get(i)) ? 1 : excluded.get(i) ? 0 : -1);
      float[][] addedRows =
          added.stream().map(piece -> products(piece, added, rows)).toArray(float[][]::new);
      int first = population.pieces.size();
      KernelSvm svm =
          new KernelSvm(
              i -> {
                if (i >= first) {
                  return addedRows[i - first];
                }
                float[] row = Arrays.copyOf(rows.dots(examples.get(i)), labels.length);
                for (int k = 0; k < addedRows.length; k++) {
                  row[first + k] = addedRows[k][i];
                }
                return row;
              },
              labels,
              COST);
      float[] sum = new float[space.dimensions()];
      for (int i = 0; i < labels.length; i++) {
        if (svm.weights[i] != 0) {
          space.vector(examples.get(i)).addTo(sum, svm.weights[i] / svm.norm);
        }
      }
      normal = space.dense(sum);
    }

    private static float[] products(
        WritingSample piece, List<WritingSample> own, PopulationMatrix rows) {
      float[] dots = rows.dots(piece);
      float[] row = Arrays.copyOf(dots, dots.length + own.size());
      float[] dense = rows.space.dense(piece);
      for (int k = 0; k < own.size(); k++) {
        row[dots.length + k] = (float) rows.space.vector(own.get(k)).dot(dense);
      }
      return row;
    }

    /** The bias is left out: it says how many texts the writer has, which is no evidence. */
    double cosine(WritingSample questioned) {
      return questioned.memo.get(this, () -> space.vector(questioned).dot(normal));
    }
  }
}
