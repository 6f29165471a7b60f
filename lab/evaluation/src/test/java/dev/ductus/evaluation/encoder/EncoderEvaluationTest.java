package dev.ductus.evaluation.encoder;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ductus.Embedding;
import dev.ductus.Encoder;
import dev.ductus.Progress;
import dev.ductus.Settings;
import dev.ductus.formats.Post;
import dev.ductus.formats.StelTask;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class EncoderEvaluationTest {
  /** Hears only one of a text's fields, which are numbers below 100. */
  private static Encoder hearing(int field) {
    return text -> {
      float[] vector = new float[100];
      vector[Integer.parseInt(text.text().split(" ", -1)[field])] = 1;
      return Embedding.of(vector, 1);
    };
  }

  /** Texts are "author domain serial". Each author keeps to one of ten domains. */
  private static List<Post> posts(int each) {
    List<Post> posts = new ArrayList<>();
    for (int author = 0; author < 40; author++) {
      for (int serial = 0; serial < each; serial++) {
        String text = author + " " + author % 10 + " " + serial;
        posts.add(new Post("a" + author, "t" + serial / 2, "d" + author % 10, text));
      }
    }
    return posts;
  }

  @Test
  void contentControlExposesAnEncoderOfTopics() {
    List<Measurement> topic =
        new EncoderEvaluation(hearing(1), Settings.defaults()).controls(posts(4));
    assertThat(topic.subList(0, 4)).map(Measurement::value).containsOnly(0.5);
    assertThat(topic.get(4).task()).isEqualTo("posts, control none");
    assertThat(topic.get(4).value()).isCloseTo(1 - 0.5 * 3 / 39, within(0.03));
    assertThat(new EncoderEvaluation(hearing(0), Settings.defaults()).controls(posts(4)))
        .map(Measurement::value)
        .hasSize(6)
        .containsOnly(1.0);
  }

  @Test
  void controlsDifferInTheOtherPostAlone() {
    List<Triplet> near = Triplet.draw(posts(12), ContentControl.CONVERSATION, 1);
    List<Triplet> far = Triplet.draw(posts(12), ContentControl.NONE, 1);
    assertThat(near).hasSize(40 * 9);
    assertThat(near)
        .zipSatisfy(
            far,
            (one, other) -> {
              assertThat(other.anchor()).isEqualTo(one.anchor()).isNotEqualTo(one.same());
              assertThat(other.same()).isEqualTo(one.same());
              assertThat(one.anchor().author())
                  .isEqualTo(one.same().author())
                  .isNotIn(one.other().author(), other.other().author());
              assertThat(one.other().thread()).isEqualTo(one.anchor().thread());
              assertThat(one.other().domain()).isEqualTo(one.anchor().domain());
            });
  }

  @Test
  void splitsShareNoAuthor() {
    int authors = 0;
    for (AuthorSplit split : AuthorSplit.values()) {
      List<Post> chosen = AuthorSplit.select(posts(3), Set.of(split));
      assertThat(chosen).isNotEmpty();
      authors += chosen.stream().map(Post::author).collect(Collectors.toSet()).size();
    }
    assertThat(authors).isEqualTo(40);
  }

  @Test
  void poolsOnlyAsManyPostsAsAuthorsHave() {
    List<Measurement> figures =
        PooledTrials.measure(posts(8), new EmbeddingCache(hearing(1), Progress.NONE), 0);
    assertThat(figures)
        .map(Measurement::task)
        .containsExactly(
            "1 a side, 40 authors, control domain",
            "1 a side, 40 authors, control none",
            "4 a side, 40 authors, control domain",
            "4 a side, 40 authors, control none");
    assertThat(figures.get(2).value()).isEqualTo(0.5);
    assertThat(figures.get(3).value()).isCloseTo(1 - 0.5 * 3 / 39, within(1e-9));
  }

  @Test
  void stelOrContentPunishesAnEncoderOfContent() {
    // Texts are "style content".
    List<StelTask> tasks =
        List.of(
            new StelTask("a", "0 0", "1 0", "0 1", "1 1"),
            new StelTask("a", "1 2", "0 2", "1 3", "0 3"),
            new StelTask("b", "0 0", "1 0", "1 1", "0 1"));
    assertThat(new EncoderEvaluation(hearing(0), Settings.defaults()).stel(tasks))
        .map(Measurement::value)
        .containsExactly(1.0, 0.0, 0.5, 1.0, 0.5, 0.75);
    assertThat(new EncoderEvaluation(hearing(1), Settings.defaults()).stel(tasks))
        .map(Measurement::value)
        .containsExactly(0.5, 0.5, 0.5, 0.0, 0.0, 0.0);
  }
}
