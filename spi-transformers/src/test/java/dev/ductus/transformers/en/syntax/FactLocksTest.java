package dev.ductus.transformers.en.syntax;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ductus.Descriptor;
import dev.ductus.Document;
import dev.ductus.Kind;
import dev.ductus.Settings;
import dev.ductus.Toolkit;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FactLocksTest {
  private static final Toolkit KIT = Toolkit.load(Settings.defaults().withClassic(true));

  private static List<String> rewrites(String text) {
    Document document = Document.of(text);
    return KIT.descriptors(Kind.TRANSFORMER).stream()
        .filter(descriptor -> descriptor.keepsMeaning() && !descriptor.needsModel())
        .map(Descriptor::id)
        .filter(id -> !id.equals("typography"))
        .flatMap(id -> KIT.transformer(id).alternatives(document).stream())
        .map(edit -> document.apply(List.of(edit)).text())
        .toList();
  }

  @ParameterizedTest
  @ValueSource(strings = {"[NAME]", "[NAME 2]", "[NAME 12]", "[CONTACT]", "[REDACTED]"})
  void aPlaceholderIsTreatedAsANameIs(String placeholder) {
    for (String text :
        List.of(
            "Martin left early because the van was late.",
            "I told Martin that the boxes were wet, and Martin didn't care.",
            "However, Martin said that Martin's report was big.",
            "We gave Martin boxes. Martin is not happy.")) {
      assertThat(rewrites(text.replace("Martin", placeholder)))
          .isNotEmpty()
          .map(rewrite -> rewrite.replace(placeholder, "Martin"))
          .containsExactlyInAnyOrderElementsOf(rewrites(text));
    }
  }
}
