package dev.ductus.neural;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** The search for one source's likeliest targets. With a width of one it is greedy. */
final class BeamSearch {
  /** A hypothesis this many nats behind the best is dropped, which spares most of the rows. */
  private static final double MARGIN = 7;

  /** Pieces so far, their log probability, and the row that gave the last of them. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  record Path(int[] pieces, double log, int parent) {
    Path plus(int piece, double more, int row) {
      int[] longer = Arrays.copyOf(pieces, pieces.length + 1);
      longer[pieces.length] = piece;
      return new Path(longer, log + more, row);
    }

    int last() {
      return pieces.length == 0 ? -1 : pieces[pieces.length - 1];
    }
  }

  private static final Comparator<Path> LIKELIEST = Comparator.comparingDouble(path -> -path.log());

  private final int width;
  private final int limit;
  private final int end;
  private final List<Path> finished = new ArrayList<>();
  private List<Path> live = List.of(new Path(new int[0], 0, 0));

  /** Starts a search for {@code width} targets that have the piece {@code end} within the limit. */
  BeamSearch(int width, int limit, int end) {
    this.width = width;
    this.limit = limit;
    this.end = end;
  }

  List<Path> live() {
    return live;
  }

  /** Returns the targets that ended, likeliest first. */
  List<Path> finished() {
    return finished;
  }

  /** Takes a step's answers, in which this beam's rows start at {@code first}. */
  void advance(List<Decoder.Next> answers, int first) {
    List<Path> paths = new ArrayList<>(finished);
    for (int i = 0; i < live.size(); i++) {
      Decoder.Next next = answers.get(first + i);
      for (int k = 0; k < next.pieces().length; k++) {
        paths.add(live.get(i).plus(next.pieces()[k], next.logs()[k], first + i));
      }
    }
    paths.sort(LIKELIEST);
    finished.clear();
    live = new ArrayList<>();
    for (Path path : paths.subList(0, Math.min(width, paths.size()))) {
      if (path.last() == end) {
        finished.add(path);
      } else if (path.pieces().length < limit && path.log() > paths.get(0).log() - MARGIN) {
        live.add(path);
      }
    }
  }
}
