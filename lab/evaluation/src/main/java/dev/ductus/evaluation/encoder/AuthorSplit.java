package dev.ductus.evaluation.encoder;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import dev.ductus.formats.Post;
import java.util.Collection;
import java.util.List;

/**
 * The paper's 70/15/15 split by author. It follows from the author's name alone, so training and
 * evaluation agree on it whatever the seed, the order or the other posts.
 */
public enum AuthorSplit {
  /** The authors to learn from. */
  TRAIN,
  /** The authors to choose settings on. */
  DEV,
  /** The authors to report on. */
  TEST;

  /** Returns the split that an author falls in. */
  public static AuthorSplit of(String author) {
    int percentile = Math.floorMod(Hashing.sha256().hashString(author, UTF_8).asLong(), 100);
    return percentile < 70 ? TRAIN : percentile < 85 ? DEV : TEST;
  }

  /** Returns the posts, other than blank ones, by the authors of these splits. */
  public static List<Post> select(List<Post> posts, Collection<AuthorSplit> splits) {
    return posts.stream()
        .filter(post -> !post.text().isBlank() && splits.contains(of(post.author())))
        .toList();
  }
}
