package dev.ductus.metrics.transfer;

import com.google.auto.service.AutoService;
import dev.ductus.Descriptor;
import dev.ductus.Metric;
import dev.ductus.Option;
import dev.ductus.Options;
import dev.ductus.Score;
import dev.ductus.language.Words;
import dev.ductus.spi.Context;
import dev.ductus.spi.MetricProvider;

/** Provides {@code aggregate}. */
@AutoService(MetricProvider.class)
public final class AggregateProvider implements MetricProvider {
  private static final Option<Double> LEAST_FLUENCY =
      Option.number(
          "least-fluency", -1, -100, 100, "The lowest score of 'fluency' that counts as fluent.");

  @Override
  public Descriptor describe() {
    return Descriptor.of(
            "aggregate", "A rewrite's content, if it is fluent and has the target style.")
        .withOptions(AttributeProvider.STYLE, LEAST_FLUENCY)
        .withScale("the score of 'content', or 0 if no word changed or either condition fails")
        .needingModel();
  }

  @Override
  public Metric create(Options options, Context context) {
    Metric attribute =
        context.metric("attribute", Options.of("style", options.get(AttributeProvider.STYLE)));
    Metric fluency = context.metric("fluency");
    Metric content = context.metric("content");
    return (before, after) -> {
      if (Words.of(before.text()).equals(Words.of(after.text()))) {
        return Score.of(0);
      }
      Score styled = attribute.score(before, after);
      if (!styled.equals(Score.of(1))) {
        return styled;
      }
      Score fluent = fluency.score(before, after);
      if (fluent instanceof Score.Value found) {
        return found.value() < options.get(LEAST_FLUENCY)
            ? Score.of(0)
            : content.score(before, after);
      }
      return fluent;
    };
  }
}
