package dev.ductus.transformers.mask;

import com.google.auto.service.AutoService;
import dev.ductus.Descriptor;
import dev.ductus.Options;
import dev.ductus.Transformer;
import dev.ductus.spi.Context;
import dev.ductus.spi.TransformerProvider;
import java.util.List;

/** Provides {@code risk}, a last step for a text that is not just what a masker made. */
@AutoService(TransformerProvider.class)
public final class RiskProvider implements TransformerProvider {
  @Override
  public Descriptor describe() {
    return Descriptor.of("risk", "Changes nothing, and judges the text by masking's rule of risk.")
        .withOptions(RiskJudge.JUDGE)
        .withExample(Options.NONE, "It is late.", "It is late.")
        .withScale(RiskJudge.SCALE);
  }

  @Override
  public Transformer create(Options options, Context context) {
    return RiskJudge.of(context, options, List.of());
  }
}
