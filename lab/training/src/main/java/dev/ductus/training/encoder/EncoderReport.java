package dev.ductus.training.encoder;

import dev.ductus.evaluation.encoder.Measurement;
import java.util.List;

/**
 * How a trained encoder did.
 *
 * @param examples how many documents, triplets and restyled pairs it learned from
 * @param scores its scores on the data that was kept back, as far as that allows any
 */
public record EncoderReport(int examples, List<Measurement> scores) {
  /** Copies the scores. */
  public EncoderReport {
    scores = List.copyOf(scores);
  }

  /** Returns a model card in Markdown. */
  public String card(String command) {
    return """
    # Style encoder

    Trained on %d examples. Run it with `ductus embed --model FOLDER`.

    ## Data and terms

    The files named in the command. Their terms, and those of any base model, apply to these weights.

    ## Command

        %s

    ## Scores

    %s
    ## Limits

    The data kept back comes from the same files as the training data, so expect less on others.
    A cosine is not a probability, and cannot be compared with another encoder's.
    """
        .formatted(
            examples,
            command,
            scores.isEmpty()
                ? "Too little data was kept back for any.\n"
                : Measurement.table(scores));
  }
}
