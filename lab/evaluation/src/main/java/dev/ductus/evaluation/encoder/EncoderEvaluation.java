package dev.ductus.evaluation.encoder;

import com.google.common.collect.Multimaps;
import dev.ductus.BadInputException;
import dev.ductus.Encoder;
import dev.ductus.Settings;
import dev.ductus.formats.Folders;
import dev.ductus.formats.Post;
import dev.ductus.formats.PostFiles;
import dev.ductus.formats.StelTask;
import dev.ductus.formats.StyleChangeProblem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** Measures one encoder. It remembers every vector, and is not thread-safe. */
public final class EncoderEvaluation {
  private final EmbeddingCache vectors;
  private final long seed;

  /** Prepares to measure an encoder. The settings' seed draws the triplets and the pooled posts. */
  public EncoderEvaluation(Encoder encoder, Settings settings) {
    this.vectors = new EmbeddingCache(encoder, settings.progress());
    this.seed = settings.seed();
  }

  /**
   * Measures on whatever is at or below a path: PAN style-change folders, STEL files and posts.
   * Folders named {@code train} are passed over, unless the path itself is one.
   *
   * @param splits which authors of the posts to use
   * @throws BadInputException if the data is malformed, or too little to measure anything
   */
  public List<Measurement> on(Path data, Collection<AuthorSplit> splits) {
    if (!Files.exists(data)) {
      throw new BadInputException(data + ": no such file or folder");
    }
    List<Measurement> figures = new ArrayList<>();
    for (Path folder : StyleChangeProblem.folders(data)) {
      String name = data.relativize(folder).toString();
      if (name.isEmpty() || !folder.endsWith("train")) {
        var problems = StyleChangeProblem.files(folder).stream().map(StyleChangeProblem::read);
        neighbours(("neighbours " + name).strip(), problems.toList()).ifPresent(figures::add);
      }
    }
    List<StelTask> tasks = new ArrayList<>();
    List<Post> posts = new ArrayList<>();
    for (Path file : Folders.files(data)) {
      if (StelTask.matches(file)) {
        tasks.addAll(StelTask.read(file));
      } else if (PostFiles.matches(file)) {
        posts.addAll(PostFiles.read(file));
      }
    }
    figures.addAll(stel(tasks));
    List<Post> chosen = AuthorSplit.select(posts, splits);
    figures.addAll(controls(chosen));
    figures.addAll(PooledTrials.measure(chosen, vectors, seed));
    if (figures.isEmpty()) {
      throw new BadInputException(
          posts.isEmpty()
              ? data + ": holds no posts, STEL tasks or style-change problems with both answers"
              : data + ": too few authors in the chosen splits have two posts");
    }
    return List.copyOf(figures);
  }

  /** Returns the AUC of the cosine of neighbouring units, if there are boundaries of both kinds. */
  public Optional<Measurement> neighbours(String task, List<StyleChangeProblem> problems) {
    var truths = problems.stream().map(StyleChangeProblem::truth).toList();
    vectors.add(problems.stream().flatMap(problem -> problem.units().stream()));
    SimilarityTrials trials = new SimilarityTrials();
    for (int p = 0; p < problems.size(); p++) {
      List<String> units = problems.get(p).units();
      List<Boolean> changes = truths.get(p).changes();
      for (int i = 0; i < changes.size(); i++) {
        trials.add(vectors.cosine(units.get(i), units.get(i + 1)), !changes.get(i));
      }
    }
    return trials.auc(task);
  }

  /** Returns the AUC and the triplet accuracy under each control that the posts allow. */
  public List<Measurement> controls(List<Post> posts) {
    List<Measurement> figures = new ArrayList<>();
    for (ContentControl control : ContentControl.values()) {
      List<Triplet> triplets = Triplet.draw(posts, control, seed);
      vectors.add(
          triplets.stream()
              .flatMap(t -> Stream.of(t.anchor(), t.same(), t.other()))
              .map(Post::text));
      SimilarityTrials trials = new SimilarityTrials();
      double right = 0;
      for (Triplet triplet : triplets) {
        double same = vectors.cosine(triplet.anchor().text(), triplet.same().text());
        double other = vectors.cosine(triplet.anchor().text(), triplet.other().text());
        trials.add(same, true);
        trials.add(other, false);
        right += SimilarityTrials.credit(same, other);
      }
      if (!triplets.isEmpty()) {
        String task = "posts, control " + control.name().toLowerCase(Locale.ROOT);
        figures.add(trials.auc(task).orElseThrow());
        figures.add(
            new Measurement(task, "triplet accuracy", right / triplets.size(), triplets.size()));
      }
    }
    return figures;
  }

  /** Returns STEL and STEL-Or-Content for each dimension, and their unweighted means. */
  public List<Measurement> stel(List<StelTask> tasks) {
    vectors.add(
        tasks.stream()
            .flatMap(
                t -> Stream.of(t.anchor(), t.paraphrase(), t.likeAnchor(), t.likeParaphrase())));
    List<Measurement> figures = new ArrayList<>(accuracy(tasks, "STEL", this::ordersByStyle));
    figures.addAll(accuracy(tasks, "STEL-Or-Content", this::prefersStyle));
    return figures;
  }

  private static List<Measurement> accuracy(
      List<StelTask> tasks, String measure, ToDoubleFunction<StelTask> credit) {
    List<Measurement> figures = new ArrayList<>();
    Multimaps.index(tasks, StelTask::dimension)
        .asMap()
        .forEach(
            (dimension, own) -> {
              double accuracy = own.stream().mapToDouble(credit).sum() / own.size();
              figures.add(new Measurement(dimension, measure, accuracy, own.size()));
            });
    figures.stream()
        .mapToDouble(Measurement::value)
        .average()
        .ifPresent(mean -> figures.add(new Measurement("mean", measure, mean, tasks.size())));
    return figures;
  }

  /** STEL's rule: the pairing with the smaller sum of squared cosine distances wins. */
  private double ordersByStyle(StelTask task) {
    double right =
        squaredDistance(task.anchor(), task.likeAnchor())
            + squaredDistance(task.paraphrase(), task.likeParaphrase());
    double wrong =
        squaredDistance(task.anchor(), task.likeParaphrase())
            + squaredDistance(task.paraphrase(), task.likeAnchor());
    return SimilarityTrials.credit(-right, -wrong);
  }

  private double prefersStyle(StelTask task) {
    return SimilarityTrials.credit(
        vectors.cosine(task.anchor(), task.likeAnchor()),
        vectors.cosine(task.anchor(), task.paraphrase()));
  }

  private double squaredDistance(String first, String second) {
    return Math.pow(1 - vectors.cosine(first, second), 2);
  }
}
