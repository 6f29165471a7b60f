package dev.ductus.detectors.verifiers;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** A linear SVM on character 1- to 4-grams: each writer against everyone else. */
final class CharacterSvm implements Method {
  private static final List<Space.Part> PARTS = List.of(new Space.Part(View.CHARACTERS, 20_000, 1));
  private static final double COST = 3;

  @Override
  public Model model(Writer known, Backdrop backdrop) {
    Plane plane = plane(known, backdrop.own(), backdrop.population(), backdrop.excluded());
    return questioned -> new Reading(backdrop.condition(), plane.cosine(questioned));
  }

  @Override
  public Optional<Ranker> ranker(List<Writer> candidates, Population lineup) {
    List<Plane> planes =
        IntStream.range(0, candidates.size())
            .mapToObj(
                i -> plane(candidates.get(i), lineup.piecesOf(i), lineup, lineup.indicesOf(i)))
            .toList();
    return Optional.of(
        questioned -> planes.stream().mapToDouble(p -> p.cosine(questioned)).toArray());
  }

  @Override
  public List<Space.Part> features() {
    return PARTS;
  }

  private static Plane plane(
      Writer known, List<Sample> own, Population population, BitSet excluded) {
    return known.memo.get(
        List.of(Plane.class, population, excluded), () -> new Plane(own, population, excluded));
  }

  private static final class Plane {
    private final Space space;
    private final float[] normal;

    Plane(List<Sample> own, Population population, BitSet excluded) {
      Rows rows = Rows.of(population, PARTS);
      space = rows.space;
      List<Sample> examples = new ArrayList<>(population.pieces);
      // In a lineup the writer's pieces are in the population already.
      List<Sample> added =
          own.stream().filter(piece -> !population.pieces.contains(piece)).toList();
      examples.addAll(added);
      int[] labels = new int[examples.size()];
      Arrays.setAll(labels, i -> own.contains(examples.get(i)) ? 1 : excluded.get(i) ? 0 : -1);
      float[][] addedRows =
          added.stream().map(piece -> products(piece, added, rows)).toArray(float[][]::new);
      int first = population.pieces.size();
      Svm svm =
          new Svm(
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

    private static float[] products(Sample piece, List<Sample> own, Rows rows) {
      float[] dots = rows.dots(piece);
      float[] row = Arrays.copyOf(dots, dots.length + own.size());
      float[] dense = rows.space.dense(piece);
      for (int k = 0; k < own.size(); k++) {
        row[dots.length + k] = (float) rows.space.vector(own.get(k)).dot(dense);
      }
      return row;
    }

    /** The bias is left out: it says how many texts the writer has, which is no evidence. */
    double cosine(Sample questioned) {
      return questioned.memo.get(this, () -> space.vector(questioned).dot(normal));
    }
  }
}
