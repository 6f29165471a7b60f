package dev.ductus.evaluation.encoder;

import com.google.common.collect.ImmutableMultiset;
import com.google.common.collect.Multimaps;
import com.google.common.collect.Multisets;
import dev.ductus.Embedding;
import dev.ductus.formats.Post;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;

/**
 * Measures verification with several posts pooled on each side. Every size uses the same authors:
 * those with enough posts for the largest size that two authors reach. An author's two sides come
 * from different threads, as far as the posts allow.
 */
final class PooledTrials {
  private static final List<Integer> SIZES = List.of(1, 4, 16);
  private static final int ROUNDS = 20;
  private static final int MOST_AUTHORS = 200;

  private PooledTrials() {}

  private record Sides(String domain, Embedding first, Embedding second) {}

  static List<Measurement> measure(List<Post> posts, EmbeddingCache vectors, long seed) {
    List<List<Post>> everyone =
        Multimaps.index(posts, Post::author).asMap().values().stream()
            .map(PooledTrials::withoutCopies)
            .toList();
    List<Integer> sizes = SIZES.stream().filter(n -> prolific(everyone, n).size() > 1).toList();
    List<Measurement> figures = new ArrayList<>();
    for (int size : sizes) {
      List<List<Post>> authors = prolific(everyone, Collections.max(sizes));
      vectors.add(authors.stream().flatMap(List::stream).map(Post::text));
      Random random = new Random(seed);
      SimilarityTrials any = new SimilarityTrials();
      SimilarityTrials near = new SimilarityTrials();
      for (int round = 0; round < ROUNDS; round++) {
        List<Sides> sides = authors.stream().map(a -> sides(a, size, vectors, random)).toList();
        for (int a = 0; a < sides.size(); a++) {
          for (int b = 0; b < sides.size(); b++) {
            double similarity = sides.get(a).first().cosine(sides.get(b).second());
            any.add(similarity, a == b);
            String domain = sides.get(a).domain();
            if (!domain.isEmpty() && domain.equals(sides.get(b).domain())) {
              near.add(similarity, a == b);
            }
          }
        }
      }
      String task = size + " a side, " + authors.size() + " authors, control ";
      near.auc(task + "domain").ifPresent(figures::add);
      any.auc(task + "none").ifPresent(figures::add);
    }
    return figures;
  }

  private static List<Post> withoutCopies(Collection<Post> posts) {
    Set<String> seen = new HashSet<>();
    return posts.stream().filter(post -> seen.add(post.text())).toList();
  }

  private static List<List<Post>> prolific(List<List<Post>> authors, int size) {
    return authors.stream().filter(posts -> posts.size() >= 2 * size).limit(MOST_AUTHORS).toList();
  }

  private static Sides sides(List<Post> posts, int size, EmbeddingCache vectors, Random random) {
    List<Post> shuffled = new ArrayList<>(posts);
    Collections.shuffle(shuffled, random);
    List<Embedding> byThread =
        Multimaps.index(shuffled, Post::thread).values().stream()
            .map(post -> vectors.get(post.text()))
            .toList();
    var domains = ImmutableMultiset.copyOf(posts.stream().map(Post::domain).toList());
    return new Sides(
        Multisets.copyHighestCountFirst(domains).iterator().next(),
        Embedding.pool(byThread.subList(0, size)),
        Embedding.pool(byThread.subList(byThread.size() - size, byThread.size())));
  }
}
