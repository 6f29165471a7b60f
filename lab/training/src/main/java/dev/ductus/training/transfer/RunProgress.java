package dev.ductus.training.transfer;

import dev.ductus.BadInputException;
import java.nio.file.Path;
import java.util.Map;

/**
 * How far a run has come.
 *
 * @param rounds the rounds done, those of denoising included
 * @param seconds the time spent, over all the processes that ran it
 * @param bestRound the round after which the model was best, or 0 before any was scored
 * @param best that model's scores
 */
public record RunProgress(int rounds, double seconds, int bestRound, ValidationScores best) {
  static final RunProgress START = new RunProgress(0, 0, 0, new ValidationScores(0, 0, -1));

  static RunProgress of(Map<String, String> notes, Path checkpoint) {
    try {
      return new RunProgress(
          Integer.parseInt(notes.getOrDefault("rounds", "")),
          Double.parseDouble(notes.getOrDefault("seconds", "")),
          Integer.parseInt(notes.getOrDefault("best.round", "")),
          new ValidationScores(
              Double.parseDouble(notes.getOrDefault("best.style", "")),
              Double.parseDouble(notes.getOrDefault("best.content", "")),
              Double.parseDouble(notes.getOrDefault("best.score", ""))));
    } catch (NumberFormatException e) {
      throw new BadInputException(checkpoint + ": is damaged; delete it to start afresh", e);
    }
  }

  Map<String, String> notes() {
    return Map.of(
        "rounds", String.valueOf(rounds),
        "seconds", String.valueOf(seconds),
        "best.round", String.valueOf(bestRound),
        "best.style", String.valueOf(best.style()),
        "best.content", String.valueOf(best.content()),
        "best.score", String.valueOf(best.score()));
  }
}
