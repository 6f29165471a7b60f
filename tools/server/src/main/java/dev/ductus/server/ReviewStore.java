package dev.ductus.server;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import com.google.common.util.concurrent.ThreadFactoryBuilder;
import dev.ductus.jobs.MaskReview;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.HexFormat;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.eclipse.jetty.http.HttpStatus;

/** The server's only state: a few reviews, in memory, under ids that cannot be guessed. */
final class ReviewStore implements AutoCloseable {
  static final Duration LIFETIME = Duration.ofMinutes(30);
  static final int MOST = 16;

  private final SecureRandom random = new SecureRandom();
  private final Cache<String, MaskReview> reviews;
  private final ScheduledExecutorService sweeper =
      Executors.newSingleThreadScheduledExecutor(
          new ThreadFactoryBuilder().setNameFormat("ductus-reviews").setDaemon(true).build());
  private int drafting;

  /** A review that has not been used for its lifetime goes, even if no other request comes. */
  ReviewStore(Duration lifetime) {
    reviews = CacheBuilder.newBuilder().expireAfterAccess(lifetime).build();
    long period = lifetime.toNanos() / 30;
    var unused =
        sweeper.scheduleWithFixedDelay(reviews::cleanUp, period, period, TimeUnit.NANOSECONDS);
  }

  /** Keeps a new review and returns its id. When full it refuses, and takes no one else's away. */
  String add(Supplier<MaskReview> masker) {
    reserve();
    try {
      byte[] secret = new byte[24];
      random.nextBytes(secret);
      String id = HexFormat.of().formatHex(secret);
      reviews.put(id, masker.get());
      return id;
    } finally {
      synchronized (this) {
        drafting--;
      }
    }
  }

  private synchronized void reserve() {
    if (drafting + reviews.size() >= MOST) {
      throw Refusal.busy("Too many reviews are open", 60);
    }
    drafting++;
  }

  MaskReview get(String id) {
    MaskReview review = reviews.getIfPresent(id);
    if (review == null) {
      throw new Refusal(HttpStatus.GONE_410, "That review has been closed, or has expired");
    }
    return review;
  }

  void remove(String id) {
    reviews.invalidate(id);
  }

  long size() {
    return reviews.size();
  }

  @Override
  public void close() {
    sweeper.shutdownNow();
    reviews.invalidateAll();
  }
}
