package dev.ductus.detectors.style.model;

import java.util.Arrays;
import java.util.Random;

/**
 * Turns a window's scaled rates and states into a unit vector with three parts.
 *
 * <ul>
 *   <li>The <b>voice</b> is a direction, from a small network over the broad habits and the
 *       register. Its length is a learned confidence, so a window that shows little resembles no
 *       one strongly.
 *   <li>The <b>register</b> is a direction projected from the states. A classic head has none.
 *   <li>The <b>marks</b> are the rates themselves, each with a learned weight. A rare habit keeps a
 *       dimension of its own, which a projection trained on a few examples would lose. A learned
 *       offset lets its absence count against its presence.
 * </ul>
 *
 * <p>It is small enough to need no tensor library, so the classic encoder trains and runs anywhere.
 */
public final class ProjectionHead {
  private static final int HIDDEN = 128;
  private static final int VOICE = 32;
  private static final int REGISTER = 32;
  private static final int MARKS = SurfaceRates.SIZE - SurfaceRates.FIRST_RATE;
  private static final float REGISTER_LENGTH = 0.35f;
  private static final float FIRST_MARK_WEIGHT = 0.06f;
  private static final float MOST_LOG_CONFIDENCE = 3;

  // Under Adam these act as learning rates: thousands of states overfit far sooner than the rates.
  private static final float STATE_GAIN = 0.03f;
  private static final float REGISTER_GAIN = 3;
  private static final float MARK_GAIN = 15;
  private static final float OFFSET_GAIN = 4;

  // The last output of each projection goes to the confidence.
  private static final LinearLayer DIRECT =
      new LinearLayer(2 * MARKS, SurfaceRates.BROAD, VOICE + 1, 1);
  private static final LinearLayer INTO_HIDDEN =
      new LinearLayer(DIRECT.end(), SurfaceRates.BROAD, HIDDEN, 1);
  private static final LinearLayer FROM_HIDDEN =
      new LinearLayer(INTO_HIDDEN.end(), HIDDEN, VOICE + 1, 1);

  private final LinearLayer fromStates;
  private final LinearLayer fromRegister;
  private final int register;

  /** The marks' log weights, their offsets, and then each layer's. */
  private final float[] weights;

  ProjectionHead(int states, float[] weights) {
    this.fromStates = fromStates(states);
    this.fromRegister = fromRegister(states);
    this.register = fromStates.outputs() - 1;
    this.weights = weights;
  }

  private static LinearLayer fromStates(int states) {
    return new LinearLayer(FROM_HIDDEN.end(), states, states == 0 ? 1 : REGISTER + 1, STATE_GAIN);
  }

  private static LinearLayer fromRegister(int states) {
    LinearLayer below = fromStates(states);
    return new LinearLayer(below.end(), below.outputs(), HIDDEN, REGISTER_GAIN);
  }

  /** Returns an untrained head for this many states, which may be 0. */
  public static ProjectionHead random(int states, Random random) {
    float[] weights = new float[size(states)];
    DIRECT.randomize(weights, 0.02, random);
    INTO_HIDDEN.randomize(weights, 0.036, random);
    FROM_HIDDEN.randomize(weights, 0.005, random);
    fromStates(states).randomize(weights, 0.01, random);
    fromRegister(states).randomize(weights, 0.1, random);
    return new ProjectionHead(states, weights);
  }

  static int size(int states) {
    return fromRegister(states).end();
  }

  /** Returns the weights themselves, for a trainer to change. */
  public float[] weights() {
    return weights;
  }

  /** Returns the length of the vectors. */
  public int dimensions() {
    return VOICE + register + MARKS;
  }

  /** Encodes one window. */
  public Pass forward(float[] rates, float[] state) {
    return new Pass(rates, state);
  }

  /** One window's vector, and what is needed to differentiate it. */
  public final class Pass {
    private final float[] rates;
    private final float[] state;
    private final float[] ofStates;
    private final float[] hidden;
    private final float[] markWeights = new float[MARKS];
    private final float saturation;
    private final float confidence;
    private final UnitVector voice;
    private final UnitVector projected;
    private final UnitVector whole;

    private Pass(float[] rates, float[] state) {
      this.rates = rates;
      this.state = state;
      ofStates = fromStates.apply(weights, state);
      float[] ofRegister = fromRegister.apply(weights, ofStates);
      hidden = INTO_HIDDEN.apply(weights, rates);
      for (int i = 0; i < HIDDEN; i++) {
        hidden[i] = Math.max(0, hidden[i] + ofRegister[i]);
      }
      float[] ofRates = DIRECT.apply(weights, rates);
      float[] ofHidden = FROM_HIDDEN.apply(weights, hidden);
      for (int i = 0; i <= VOICE; i++) {
        ofRates[i] += ofHidden[i];
      }
      voice = new UnitVector(Arrays.copyOf(ofRates, VOICE));
      projected = new UnitVector(Arrays.copyOf(ofStates, register));
      // Bounded, or a text unlike the training texts could lose a part altogether.
      float logit = ofRates[VOICE] + ofStates[register];
      saturation = (float) StrictMath.tanh(logit / MOST_LOG_CONFIDENCE);
      confidence = (float) StrictMath.exp(saturation * MOST_LOG_CONFIDENCE / 2);
      whole = new UnitVector(parts());
    }

    private float[] parts() {
      float[] parts = new float[dimensions()];
      for (int i = 0; i < VOICE; i++) {
        parts[i] = confidence * voice.unit[i];
      }
      for (int i = 0; i < register; i++) {
        parts[VOICE + i] = REGISTER_LENGTH * projected.unit[i];
      }
      for (int i = 0; i < MARKS; i++) {
        markWeights[i] = FIRST_MARK_WEIGHT * (float) StrictMath.exp(MARK_GAIN * weights[i]);
        parts[VOICE + register + i] =
            markWeights[i]
                * (rates[SurfaceRates.FIRST_RATE + i] + OFFSET_GAIN * weights[MARKS + i]);
      }
      return parts;
    }

    /** Returns the unit vector, which the caller must not change. */
    public float[] vector() {
      return whole.unit;
    }

    /** Adds to {@code gradient} a loss's slope in the weights, given its slope in the vector. */
    public void backward(float[] slope, float[] gradient) {
      float[] parts = whole.backward(slope, 0, 1);
      for (int i = 0; i < MARKS; i++) {
        int at = VOICE + register + i;
        gradient[i] += parts[at] * whole.unit[at] * whole.length * MARK_GAIN;
        gradient[MARKS + i] += parts[at] * markWeights[i] * OFFSET_GAIN;
      }
      float logit = voice.along(parts, 0) * confidence * (1 - saturation * saturation) / 2;

      float[] inVoice = Arrays.copyOf(voice.backward(parts, 0, confidence), VOICE + 1);
      inVoice[VOICE] = logit;
      DIRECT.addGradient(rates, inVoice, gradient);
      FROM_HIDDEN.addGradient(hidden, inVoice, gradient);

      float[] inHidden = FROM_HIDDEN.inputSlope(weights, inVoice);
      for (int i = 0; i < HIDDEN; i++) {
        inHidden[i] = hidden[i] > 0 ? inHidden[i] : 0;
      }
      INTO_HIDDEN.addGradient(rates, inHidden, gradient);
      fromRegister.addGradient(ofStates, inHidden, gradient);

      float[] inStates = fromRegister.inputSlope(weights, inHidden);
      float[] inRegister = projected.backward(parts, VOICE, REGISTER_LENGTH);
      for (int i = 0; i < register; i++) {
        inStates[i] += inRegister[i];
      }
      inStates[register] += logit;
      fromStates.addGradient(state, inStates, gradient);
    }
  }
}
