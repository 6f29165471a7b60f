package dev.ductus.metrics.transfer;

import com.google.auto.service.AutoService;
import dev.ductus.Descriptor;
import dev.ductus.Detector;
import dev.ductus.Metric;
import dev.ductus.Option;
import dev.ductus.Options;
import dev.ductus.Score;
import dev.ductus.spi.Context;
import dev.ductus.spi.MetricProvider;

/** Provides {@code attribute}. */
@AutoService(MetricProvider.class)
public final class AttributeProvider implements MetricProvider {
  /** A style, as one side of a detector's scale. */
  enum Style {
    CIVIL("toxicity", 0.5, -1),
    FORMAL("formality", 0, 1),
    INFORMAL("formality", 0, -1),
    POSITIVE("polarity", 0, 1),
    NEGATIVE("polarity", 0, -1);

    final String detector;
    final double middle;
    final int side;

    Style(String detector, double middle, int side) {
      this.detector = detector;
      this.middle = middle;
      this.side = side;
    }
  }

  static final Option<Style> STYLE = Option.choice("style", Style.CIVIL, "The target style.");

  @Override
  public Descriptor describe() {
    return Descriptor.of(
            "attribute", "Whether a rewrite has the target style, by that style's detector.")
        .withOptions(STYLE)
        .withScale("1 if it has, and otherwise 0");
  }

  @Override
  public Metric create(Options options, Context context) {
    Style style = options.get(STYLE);
    Detector detector = context.detector(style.detector);
    return (before, after) -> {
      Score score = detector.detect(after).score(style.detector);
      return score instanceof Score.Value found
          ? Score.of(style.side * (found.value() - style.middle) > 0 ? 1 : 0)
          : score;
    };
  }
}
