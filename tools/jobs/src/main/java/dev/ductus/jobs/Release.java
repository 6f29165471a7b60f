package dev.ductus.jobs;

import dev.ductus.Result;
import dev.ductus.Score;
import java.util.Optional;

/**
 * Which rewrites a job lets out. The others are withheld: their reports hold no text.
 *
 * <pre>{@code
 * Masking careful = Masking.of(kit).withRelease(Release.STRICT);
 * }</pre>
 */
public enum Release {
  /** All but those with a {@linkplain Result#hazard hazard}. This is the default. */
  SAFE,
  /**
   * Only those that are wholly done and, if masked, whose risk was measured and whose writer is not
   * the first suspect.
   */
  STRICT,
  /** Every draft, for a caller who checks its status. */
  ALWAYS;

  /** Returns why a result is withheld, if it is. */
  Optional<String> objection(Result result) {
    return switch (this) {
      case SAFE -> result.hazard();
      case STRICT -> result.hazard().or(() -> shortcoming(result));
      case ALWAYS -> Optional.empty();
    };
  }

  private static Optional<String> shortcoming(Result result) {
    if (result.status() == Result.Status.PARTIAL) {
      return Optional.of("it is only partly done");
    }
    if (result.refusal().isEmpty()
        && result.scores().get(MaskReport.RISK_AFTER) instanceof Score.Abstention) {
      return Optional.of("its risk could not be measured");
    }
    return result.refusal().map(reason -> "it was refused: " + reason);
  }
}
