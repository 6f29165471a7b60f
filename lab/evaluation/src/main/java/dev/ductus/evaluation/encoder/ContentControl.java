package dev.ductus.evaluation.encoder;

import dev.ductus.formats.Post;
import java.util.List;
import java.util.Optional;

/** What a post by another author must share with the anchor, so that content gives less away. */
public enum ContentControl {
  /** The thread. */
  CONVERSATION,
  /** The forum or group. */
  DOMAIN,
  /** Nothing. */
  NONE;

  /**
   * Returns a key that is equal for posts that may be compared, unless the post lacks the field.
   */
  Optional<List<String>> key(Post post) {
    return switch (this) {
      case CONVERSATION ->
          Optional.of(List.of(post.domain(), post.thread())).filter(k -> !post.thread().isEmpty());
      case DOMAIN -> Optional.of(List.of(post.domain())).filter(k -> !post.domain().isEmpty());
      case NONE -> Optional.of(List.of());
    };
  }
}
