package dev.ductus.training.encoder;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import dev.ductus.BadInputException;
import dev.ductus.detectors.style.model.ParagraphWindows;
import dev.ductus.evaluation.encoder.AuthorSplit;
import dev.ductus.evaluation.encoder.ContentControl;
import dev.ductus.evaluation.encoder.Triplet;
import dev.ductus.formats.Post;
import dev.ductus.formats.PostFiles;
import dev.ductus.formats.StyleChangeProblem;
import dev.ductus.training.encoder.Episode.Pair;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;

/** The user's data as episodes, and the part of it that is kept back for scores. */
final class EpisodeSampler {
  /** Two posts by one author share less than two paragraphs of one comment, and are noisier. */
  private static final double POST_WEIGHT = 0.5;

  private static final double DISTANT_WEIGHT = 0.1;
  private static final int FARTHEST = 4;

  final List<Episode> episodes = new ArrayList<>();

  /** Every training text, whether or not an episode drew it. */
  final Set<String> texts = new LinkedHashSet<>();

  /** By the folder that they come from. */
  final Map<String, List<StyleChangeProblem>> heldProblems = new LinkedHashMap<>();

  final List<Post> heldPosts = new ArrayList<>();

  private final EncoderRecipe recipe;
  private final long seed;
  private int source;

  EpisodeSampler(EncoderRecipe recipe, long seed) {
    this.recipe = recipe;
    this.seed = seed;
    List<List<StyleChangeProblem>> levels = new ArrayList<>();
    Set<String> reserved = new HashSet<>();
    for (Path path : recipe.data()) {
      List<Path> folders = StyleChangeProblem.folders(path);
      if (folders.isEmpty()) {
        addPosts(path);
      }
      for (Path folder : folders) {
        boolean forScoring =
            !folder.equals(path) && (folder.endsWith("validation") || folder.endsWith("test"));
        List<StyleChangeProblem> level = new ArrayList<>();
        for (Path file : StyleChangeProblem.files(folder)) {
          StyleChangeProblem problem = StyleChangeProblem.read(file);
          if (forScoring) {
            reserved.addAll(problem.units());
          } else if (isHeldOut(problem.units().get(0), recipe.heldOut())) {
            reserved.addAll(problem.units());
            heldProblems.computeIfAbsent(name(folder), key -> new ArrayList<>()).add(problem);
          } else {
            level.add(problem);
          }
        }
        levels.add(level);
      }
    }
    for (List<StyleChangeProblem> level : levels) {
      // PAN names no authors, so a shared paragraph is the only overlap that can be seen.
      level.removeIf(problem -> problem.units().stream().anyMatch(reserved::contains));
      addProblems(level);
    }
    if (episodes.stream().flatMap(e -> e.pairs().stream()).map(Pair::same).distinct().count() < 2) {
      throw new BadInputException(
          recipe.data().get(0) + ": has too few texts by the same and by different authors");
    }
  }

  /** Returns the last two parts of a path, such as {@code hard/train}. */
  private static String name(Path folder) {
    int parts = folder.getNameCount();
    return parts < 2 ? folder.toString() : folder.subpath(parts - 2, parts).toString();
  }

  static boolean isHeldOut(String text, double share) {
    return Math.floorMod(Hashing.sha256().hashString(text, UTF_8).asLong(), 1000) < 1000 * share;
  }

  private void addPosts(Path path) {
    List<Post> all = PostFiles.read(path);
    List<Post> posts = AuthorSplit.select(all, Set.of(AuthorSplit.TRAIN));
    heldPosts.addAll(AuthorSplit.select(all, Set.of(recipe.scored())));
    posts.forEach(post -> texts.add(post.text()));
    if (addTriplets(posts) == 0) {
      throw new BadInputException(
          "%s: gives no triplet under the control '%s'; %s"
              .formatted(
                  path,
                  recipe.control().name().toLowerCase(Locale.ROOT),
                  switch (recipe.control()) {
                    case CONVERSATION ->
                        "an author of two posts must share a 'thread' with another";
                    case DOMAIN -> "an author of two posts must share a 'domain' with another";
                    case NONE -> "that takes two authors, and one with two posts";
                  }));
    }
    source++;
  }

  private int addTriplets(List<Post> posts) {
    List<Triplet> triplets = new ArrayList<>(Triplet.draw(posts, recipe.control(), seed));
    Collections.shuffle(triplets, new Random(seed));
    List<Pair> pairs = List.of(new Pair(0, 1, true, 1), new Pair(0, 2, false, 1));
    for (Triplet triplet : triplets.subList(0, Math.min(recipe.triplets(), triplets.size()))) {
      add(
          Stream.of(triplet.anchor(), triplet.same(), triplet.other()).map(Post::text),
          pairs,
          POST_WEIGHT);
    }
    return triplets.size();
  }

  private void add(Stream<String> members, List<Pair> pairs, double weight) {
    List<String> windows = members.map(EpisodeSampler::window).toList();
    List<Pair> usable =
        pairs.stream()
            .filter(pair -> !windows.get(pair.first()).equals(windows.get(pair.second())))
            .toList();
    if (!usable.isEmpty() && !windows.contains("")) {
      episodes.add(new Episode(windows, usable, source, weight, 0));
    }
  }

  /** One window stands for a text. The middle one is the least likely to be a greeting. */
  private static String window(String text) {
    List<String> windows = ParagraphWindows.of(text);
    return windows.isEmpty() ? "" : windows.get((windows.size() - 1) / 2);
  }

  private void addProblems(List<StyleChangeProblem> level) {
    List<Post> posts = new ArrayList<>();
    for (StyleChangeProblem problem : level) {
      StyleChangeProblem.Truth truth = problem.truth();
      int[] runs = new int[problem.units().size()];
      for (int i = 1; i < runs.length; i++) {
        runs[i] = runs[i - 1] + (truth.changes().get(i - 1) ? 1 : 0);
      }
      texts.addAll(problem.units());
      if (recipe.control() == ContentControl.CONVERSATION) {
        add(problem.units().stream(), pairs(runs, truth.authors().orElse(-1)), 1);
      }
      for (int i = 0; i < runs.length; i++) {
        posts.add(new Post(problem + "#" + runs[i], "", "", problem.units().get(i)));
      }
    }
    if (recipe.control() != ContentControl.CONVERSATION) {
      // A folder is all that PAN has for a domain, so the other two controls are the same.
      addTriplets(posts.stream().map(p -> new Post(p.author(), "", "pan", p.text())).toList());
    }
    source++;
  }

  /** Returns the nearby pairs that the changes and the number of authors settle. */
  static List<Pair> pairs(int[] runs, int authors) {
    boolean noneReturns = authors == runs[runs.length - 1] + 1;
    List<Pair> pairs = new ArrayList<>();
    for (int a = 0; a < runs.length; a++) {
      for (int b = a + 1; b < runs.length && b <= a + FARTHEST; b++) {
        int changes = runs[b] - runs[a];
        if (changes <= 1 || noneReturns || authors == 2) {
          boolean same = authors == 2 ? changes % 2 == 0 : changes == 0;
          pairs.add(new Pair(a, b, same, b == a + 1 ? 1 : DISTANT_WEIGHT / (b - a - 1)));
        }
      }
    }
    return pairs;
  }
}
