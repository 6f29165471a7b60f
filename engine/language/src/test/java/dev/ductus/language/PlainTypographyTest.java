package dev.ductus.language;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ductus.Span;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class PlainTypographyTest {
  private static String plain(String text) {
    return new PlainTypography(text).text();
  }

  @Test
  void everySettingOfASentenceGivesOneText() {
    assertThat(
            List.of(
                "\"It's well-made,\" she said - twice... Was it? Yes: in 1990-91.",
                "“It’s well‐made,” she said—twice…  Was it?\u00a0Yes: in 1990–91.",
                "‘It’s well-\r\nmade,’ she said -- twice . . .\n\nWas it? Yes: in 1990-91.\n",
                "«\u00a0It’s well-made,\u00a0» she said – twice… Was it\u202f? Yes : in 1990-91.",
                "\" It's well-made, \" she sa\u00adid - twice... Was it ? Yes: in 1990-91.",
                "»It's well-made,« she said ― twice ... Was it? Yes: in 1990-91.",
                "  ``It's well-made,'' she\tsaid--twice... Was it? Yes: in 1990-91."))
        .map(PlainTypographyTest::plain)
        .containsOnly("\"It's well-made,\" she said - twice... Was it? Yes: in 1990-91.");
  }

  @Test
  void aSpanMapsBackOverLigaturesAndAccents() {
    PlainTypography view = new PlainTypography("The  ﬁrst cafe\u0301 shut");
    assertThat(view.text()).isEqualTo("The first café shut");
    assertThat(view.toSource(4, 9)).isEqualTo(new Span(5, 9));
    assertThat(view.toSource(15, 19)).isEqualTo(new Span(16, 20));
  }

  @Property(seed = "1", tries = 200)
  void everyCharacterMapsIntoTheSource(@ForAll String text) {
    PlainTypography view = new PlainTypography(text);
    for (int i = 0; i < view.text().length(); i++) {
      assertThat(view.toSource(0, i + 1).end()).isLessThanOrEqualTo(text.length());
    }
  }
}
