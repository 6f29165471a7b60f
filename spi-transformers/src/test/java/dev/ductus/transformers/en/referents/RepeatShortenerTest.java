package dev.ductus.transformers.en.referents;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ductus.Document;
import dev.ductus.Pipeline;
import dev.ductus.Settings;
import dev.ductus.Toolkit;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RepeatShortenerTest {
  private static final Toolkit KIT = Toolkit.load(Settings.defaults().withClassic(true));

  private static String shorten(String text) {
    return Pipeline.of(KIT.transformer("referents")).apply(Document.of(text)).text();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "The report was late. The report was also wrong.|The report was late. It was also wrong.",
        "The payroll system is old. Nobody trusts the payroll system.|The payroll system is old."
            + " Nobody trusts the system."
      })
  void shortensARepeat(String text, String shorter) {
    assertThat(shorten(text)).isEqualTo(shorter);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "The driver was late. The driver was also rude.",
        "The drivers are late. The drivers blame their managers.",
        "The drivers are late.\n\nThe drivers are also rude.",
        "The drivers are late. Drivers are often late.",
        "The payroll system feeds the tax system. Nobody trusts the payroll system.",
        "Nobody trusts the payroll system."
      })
  void leavesWhatCouldBeMisread(String text) {
    assertThat(shorten(text)).isEqualTo(text);
  }
}
