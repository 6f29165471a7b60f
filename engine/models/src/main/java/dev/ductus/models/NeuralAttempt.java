package dev.ductus.models;

import dev.ductus.Detection;
import dev.ductus.Fallback;
import dev.ductus.Proposal;
import dev.ductus.Settings;
import dev.ductus.UnavailableException;
import java.util.Optional;
import java.util.function.Supplier;
import org.slf4j.LoggerFactory;

/**
 * The one rule for falling back. The neural path runs unless the settings are classic. If a model
 * is unavailable, the classic path runs where the settings allow it, and that is never silent. A
 * malformed model is an error, and no reason to fall back.
 *
 * @param value what the path that ran gave
 * @param fallback why the classic path ran, unless the settings asked for it
 */
public record NeuralAttempt<T>(T value, Optional<Fallback> fallback) {
  /** Runs one path or the other. {@code effect} tells the user what the classic one means. */
  public static <T> NeuralAttempt<T> of(
      Settings settings, String operator, String effect, Supplier<T> neural, Supplier<T> classic) {
    try {
      return new NeuralAttempt<>((settings.classic() ? classic : neural).get(), Optional.empty());
    } catch (UnavailableException e) {
      if (settings.classic() || !settings.fallback()) {
        throw e;
      }
      Fallback fallback = new Fallback(operator, effect, String.valueOf(e.getMessage()));
      return new NeuralAttempt<>(classic.get(), Optional.of(fallback));
    }
  }

  /** Returns a proposal that tells of the fallback, if there was one. */
  public Proposal report(Proposal proposal) {
    return fallback.map(proposal::withFallback).orElse(proposal);
  }

  /** Returns a detection that tells of the fallback, if there was one. */
  public Detection report(Detection detection) {
    return fallback.map(Fallback::warning).map(detection::withWarning).orElse(detection);
  }

  /** Returns the value and logs the fallback, for an answer that has no place for a warning. */
  public T logged() {
    fallback.ifPresent(fell -> LoggerFactory.getLogger(NeuralAttempt.class).warn(fell.warning()));
    return value;
  }
}
