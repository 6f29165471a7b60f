package dev.ductus.detectors.style.model;

import java.util.Random;

/**
 * Turns a window's scaled rates and states into a unit vector with two parts.
 *
 * <ul>
 *   <li>The <b>voice</b> is a direction, projected from the broad rates and from the states. Its
 *       length is a learned confidence, so a window that shows little resembles no one strongly.
 *   <li>The <b>marks</b> are the rates themselves, each with a learned weight. A rare habit keeps a
 *       dimension of its own, which a projection trained on a few examples would lose.
 * </ul>
 *
 * <p>It is small enough to need no tensor library, so the classic encoder trains and runs anywhere.
 */
public final class Head {
  private static final int FROM_RATES = 32;
  private static final int FROM_STATES = 16;
  private static final int RATE_ROW = Rates.BROAD + 1;
  private static final int MARKS = Rates.SIZE - Rates.LENGTHS;

  // Under Adam these act as learning rates: thousands of states overfit far sooner than the rates.
  private static final float STATE_GAIN = 0.09f;
  private static final float CONFIDENCE_GAIN = 0.3f;
  private static final float MARK_GAIN = 15;
  private static final float FIRST_MARK_WEIGHT = 0.06f;
  private static final float MOST_LOG_CONFIDENCE = 3;

  private final int states;
  private final int voice;

  /** The rows over the rates, those over the states, and the marks. Row 0 is the confidence. */
  private final float[] weights;

  Head(int states, float[] weights) {
    this.states = states;
    this.voice = FROM_RATES + (states == 0 ? 0 : FROM_STATES);
    this.weights = weights;
  }

  /** Returns an untrained head for this many states, which may be 0. */
  public static Head random(int states, Random random) {
    Head head = new Head(states, new float[size(states)]);
    for (int i = RATE_ROW; i < stateRow(states, 0); i++) {
      head.weights[i] = (float) (random.nextGaussian() * 0.02);
    }
    for (int i = stateRow(states, 1); i < stateRow(states, FROM_STATES + 1); i++) {
      head.weights[i] = (float) (random.nextGaussian() * 0.001);
    }
    return head;
  }

  static int size(int states) {
    return stateRow(states, FROM_STATES + 1) + MARKS;
  }

  private static int stateRow(int states, int row) {
    return (FROM_RATES + 1) * RATE_ROW + row * states;
  }

  /** Returns the weights themselves, for a trainer to change. */
  public float[] weights() {
    return weights;
  }

  /** Returns the length of the vectors. */
  public int dimensions() {
    return voice + MARKS;
  }

  /** Encodes one window. */
  public Pass forward(float[] rates, float[] state) {
    return new Pass(rates, state);
  }

  /** One window's vector, and what is needed to differentiate it. */
  public final class Pass {
    private final float[] rates;
    private final float[] state;
    private final float[] direction = new float[voice];
    private final float[] vector = new float[dimensions()];
    private final float directionLength;
    private final float saturation;
    private final float confidence;
    private final float length;

    private Pass(float[] rates, float[] state) {
      this.rates = rates;
      this.state = state;
      for (int i = 0; i < voice; i++) {
        direction[i] = i < FROM_RATES ? ofRates(i + 1) : ofStates(i - FROM_RATES + 1);
      }
      directionLength = normalize(direction);
      // Bounded, or a text unlike the training texts could lose either part altogether.
      float logit = CONFIDENCE_GAIN * ofRates(0) + ofStates(0);
      saturation = (float) StrictMath.tanh(logit / MOST_LOG_CONFIDENCE);
      confidence = (float) StrictMath.exp(saturation * MOST_LOG_CONFIDENCE / 2);
      for (int i = 0; i < voice; i++) {
        vector[i] = direction[i] * confidence;
      }
      int marks = weights.length - MARKS;
      for (int i = 0; i < MARKS; i++) {
        float weight = FIRST_MARK_WEIGHT * (float) StrictMath.exp(MARK_GAIN * weights[marks + i]);
        vector[voice + i] = weight * rates[Rates.LENGTHS + i];
      }
      length = normalize(vector);
    }

    private float ofRates(int row) {
      int at = row * RATE_ROW;
      return dot(weights, at, rates, Rates.BROAD) + weights[at + Rates.BROAD];
    }

    private float ofStates(int row) {
      return STATE_GAIN * dot(weights, stateRow(states, row), state, states);
    }

    /** Returns the unit vector, which the caller must not change. */
    public float[] vector() {
      return vector;
    }

    /** Adds to {@code gradient} a loss's slope in the weights, given its slope in the vector. */
    public void backward(float[] slope, float[] gradient) {
      float[] raw = throughNormalization(slope, vector, length);
      int marks = weights.length - MARKS;
      for (int i = 0; i < MARKS; i++) {
        gradient[marks + i] += raw[voice + i] * vector[voice + i] * length * MARK_GAIN;
      }
      float logit = dot(raw, 0, direction, voice) * confidence * (1 - saturation * saturation) / 2;
      intoRates(0, CONFIDENCE_GAIN * logit, gradient);
      intoStates(0, logit, gradient);
      float[] turn = throughNormalization(raw, direction, directionLength / confidence);
      for (int i = 0; i < voice; i++) {
        if (i < FROM_RATES) {
          intoRates(i + 1, turn[i], gradient);
        } else {
          intoStates(i - FROM_RATES + 1, turn[i], gradient);
        }
      }
    }

    private void intoRates(int row, float slope, float[] gradient) {
      add(gradient, row * RATE_ROW, slope, rates, Rates.BROAD);
      gradient[row * RATE_ROW + Rates.BROAD] += slope;
    }

    private void intoStates(int row, float slope, float[] gradient) {
      add(gradient, stateRow(states, row), STATE_GAIN * slope, state, states);
    }
  }

  private static float[] throughNormalization(float[] slope, float[] unit, float length) {
    float along = dot(slope, 0, unit, unit.length);
    float[] before = new float[unit.length];
    for (int i = 0; i < before.length; i++) {
      before[i] = (slope[i] - along * unit[i]) / length;
    }
    return before;
  }

  private static float normalize(float[] values) {
    float length = (float) Math.sqrt(dot(values, 0, values, values.length) + 1e-12);
    for (int i = 0; i < values.length; i++) {
      values[i] /= length;
    }
    return length;
  }

  private static float dot(float[] matrix, int from, float[] values, int count) {
    float sum = 0;
    for (int i = 0; i < count; i++) {
      sum += matrix[from + i] * values[i];
    }
    return sum;
  }

  private static void add(float[] matrix, int from, float factor, float[] values, int count) {
    for (int i = 0; i < count; i++) {
      matrix[from + i] += factor * values[i];
    }
  }
}
