package dev.ductus.training.encoder;

import dev.ductus.BadInputException;
import dev.ductus.evaluation.encoder.AuthorSplit;
import dev.ductus.evaluation.encoder.ContentControl;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * How to train an encoder. A toolkit's settings give the seed, and whether the encoder is classic.
 *
 * @param data files of posts, and PAN style-change folders or folders of them
 * @param task the loss for texts whose authors are known
 * @param control what a text by another author shares with the anchor
 * @param base the pretrained model, as a name on the hub or a folder
 * @param layers how many of its lowest layers to use
 * @param epochs the passes over the data; a head on a small set gets more
 * @param triplets the most triplets to draw from each set of posts
 * @param restyled how many pairs of sentences to restyle in each dimension; may be 0
 * @param heldOut the share of PAN's documents, and of restyled sentences, kept back for scores
 * @param scored which authors of the posts give the scores; not those that it learns from
 * @param cache a folder that keeps a frozen base's states between runs
 */
public record EncoderRecipe(
    List<Path> data,
    EncoderTask task,
    ContentControl control,
    String base,
    int layers,
    int epochs,
    int triplets,
    int restyled,
    double heldOut,
    AuthorSplit scored,
    Optional<Path> cache) {
  /** Refuses values out of range. */
  public EncoderRecipe {
    data = List.copyOf(data);
    require(!data.isEmpty(), "There is no data to train on");
    require(layers >= 0, "Layers must be at least 0, not " + layers);
    require(scored != AuthorSplit.TRAIN, "Scores must come from the split dev or test");
    require(epochs >= 1, "Epochs must be at least 1, not " + epochs);
    require(triplets >= 1, "Triplets must be at least 1, not " + triplets);
    require(restyled >= 0, "Restyled pairs must be at least 0, not " + restyled);
    require(heldOut >= 0 && heldOut <= 0.5, "The share held out must be 0 to 0.5, not " + heldOut);
  }

  private static void require(boolean condition, String message) {
    if (!condition) {
      throw new BadInputException(message);
    }
  }
}
