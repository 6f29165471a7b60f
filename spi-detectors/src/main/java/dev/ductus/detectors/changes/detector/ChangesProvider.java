package dev.ductus.detectors.changes.detector;

import com.google.auto.service.AutoService;
import dev.ductus.Descriptor;
import dev.ductus.Detector;
import dev.ductus.Options;
import dev.ductus.detectors.changes.ChangeReport;
import dev.ductus.spi.Context;
import dev.ductus.spi.DetectorProvider;
import java.util.List;
import java.util.Optional;

/** Provides the detector {@code changes}, whose details are a {@link ChangeReport}. */
@AutoService(DetectorProvider.class)
public final class ChangesProvider implements DetectorProvider {
  @Override
  public Descriptor describe() {
    return Descriptor.of("changes", "Finds passages by another writer or a chat model.")
        .withOptions(ChangeDetectorOptions.all())
        .withScale(
            "multi-author: 0 to 1, the share of texts by one writer that look less mixed; if"
                + " several writers are assumed, the likeliest boundary's probability");
  }

  @Override
  public Detector create(Options options, Context context) {
    return new ChangeDetector(
        ChangeDetectorOptions.of(options), context, Optional.empty(), List.of());
  }
}
