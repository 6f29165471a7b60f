package dev.ductus.evaluation.encoder;

import com.google.common.collect.ImmutableListMultimap;
import com.google.common.collect.Multimaps;
import dev.ductus.formats.Post;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Predicate;

/**
 * A contrastive verification task, which also gives one pair of each kind.
 *
 * @param anchor a post
 * @param same another by its author
 * @param other one by someone else
 */
public record Triplet(Post anchor, Post same, Post other) {
  /** As in the paper, so that a few prolific authors do not make up the data. */
  private static final int MOST_ANCHORS_PER_AUTHOR = 9;

  /**
   * Draws triplets. A post is an anchor only if it can be one under every control that the posts
   * allow, so for one seed the controls differ in {@link #other} alone.
   *
   * @return the triplets, or none if the posts do not allow this control
   */
  public static List<Triplet> draw(List<Post> posts, ContentControl control, long seed) {
    List<Pool> pools = new ArrayList<>();
    for (ContentControl each : ContentControl.values()) {
      Pool pool = new Pool(each, posts);
      if (posts.stream().anyMatch(pool::hasOtherAuthor)) {
        pools.add(pool);
      }
    }
    Optional<Pool> chosen = pools.stream().filter(pool -> pool.control == control).findAny();
    if (chosen.isEmpty()) {
      return List.of();
    }
    Random anchors = new Random(seed);
    Random others = new Random(~seed);
    List<Triplet> triplets = new ArrayList<>();
    for (var written : Multimaps.index(posts, Post::author).asMap().values()) {
      List<Post> own = new ArrayList<>(written);
      Collections.shuffle(own, anchors);
      int drawn = 0;
      for (Post anchor : own) {
        if (drawn < MOST_ANCHORS_PER_AUTHOR
            && pools.stream().allMatch(pool -> pool.hasOtherAuthor(anchor))) {
          // Cross-posted copies would be matched by content.
          Optional<Post> same = pick(own, post -> !post.text().equals(anchor.text()), anchors);
          if (same.isPresent()) {
            triplets.add(new Triplet(anchor, same.get(), chosen.get().other(anchor, others)));
            drawn++;
          }
        }
      }
    }
    return List.copyOf(triplets);
  }

  private static Optional<Post> pick(List<Post> posts, Predicate<Post> fits, Random random) {
    // Guessing keeps the draw from a large pool cheap; the scan settles the rare hard case.
    for (int guess = 0; guess < 16; guess++) {
      Post post = posts.get(random.nextInt(posts.size()));
      if (fits.test(post)) {
        return Optional.of(post);
      }
    }
    List<Post> fitting = posts.stream().filter(fits).toList();
    return fitting.isEmpty()
        ? Optional.empty()
        : Optional.of(fitting.get(random.nextInt(fitting.size())));
  }

  private static final class Pool {
    final ContentControl control;
    private final ImmutableListMultimap<Optional<List<String>>, Post> byKey;

    Pool(ContentControl control, List<Post> posts) {
      this.control = control;
      this.byKey = Multimaps.index(posts, control::key);
    }

    boolean hasOtherAuthor(Post anchor) {
      var key = control.key(anchor);
      return key.isPresent()
          && byKey.get(key).stream().anyMatch(post -> !post.author().equals(anchor.author()));
    }

    Post other(Post anchor, Random random) {
      return pick(byKey.get(control.key(anchor)), p -> !p.author().equals(anchor.author()), random)
          .orElseThrow();
    }
  }
}
