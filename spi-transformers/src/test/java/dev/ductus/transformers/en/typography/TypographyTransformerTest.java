package dev.ductus.transformers.en.typography;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ductus.Document;
import dev.ductus.Options;
import dev.ductus.Pipeline;
import dev.ductus.Span;
import dev.ductus.Toolkit;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TypographyTransformerTest {
  private static final Toolkit KIT = Toolkit.load();
  private static final String PARAGRAPH =
      "The van left the yard before dawn and came back long after dark. Nobody at the gate wrote"
          + " down where it had been all day.";

  private static String retype(Options options, Document document) {
    return Pipeline.of(KIT.transformer("typography", options)).apply(document).text();
  }

  private static String retype(String text) {
    return retype(Options.NONE, Document.of(text));
  }

  @ParameterizedTest
  @ValueSource(
      ints = {
        0xAD, 0x34F, 0x61C, 0x115F, 0x1160, 0x17B4, 0x17B5, 0x180B, 0x180E, 0x180F, 0x200B, 0x200C,
        0x200D, 0x200F, 0x202E, 0x2060, 0x2065, 0x206F, 0x3164, 0xFE00, 0xFE0F, 0xFEFF, 0xFFA0,
        0xFFF0, 0xFFF8, 0x1BCA0, 0x1D173, 0xE0001, 0xE0041, 0xE0100, 0xE0FFF
      })
  void everyIgnorableCharacterGoesEvenFromLockedText(int mark) {
    String clean = "We ran `the job` for Rome at the end.";
    String marked = clean.replace("o", "o" + Character.toString(mark));
    Document locked = Document.of(marked).lock(List.of(new Span(0, marked.length())));
    assertThat(retype(marked)).isEqualTo(clean);
    assertThat(retype(Options.NONE, locked)).isEqualTo(clean);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "👩🏽\u200D🚒",
        "❤\uFE0F\u200D🔥",
        "1\uFE0F\u20E3",
        "〰\uFE0F",
        "می\u200Cروم",
        "ب\u064E\u200Cه",
        "क्\u200Dष",
        "ᠭ\u180Bᠠ",
        "葛\uDB40\uDD00"
      })
  void marksThatDoAJobStay(String word) {
    String text = "She wrote " + word + " at the end of the note.";
    assertThat(retype(text)).isEqualTo(text);
  }

  @Test
  void oddSpacesGoEverywhere() {
    assertThat(retype("It left.\u00A0 Mr\u00A0Lane paid 5\u202Fkg,\u2009then\u00A0 left.\u00A0"))
        .isEqualTo("It left. Mr Lane paid 5 kg, then left.");
    assertThat(retype("Run `a\u00A0b` now.\n\n> So\u2003it was."))
        .isEqualTo("Run `a b` now.\n\n> So it was.");
  }

  @Test
  void aHiddenMarkHidesNoHabit() {
    assertThat(retype("It was late\u00A0—\u200B very late.")).isEqualTo("It was late—very late.");
  }

  @Test
  void doubleSpacingGoesCompletely() {
    assertThat(retype("We left the UK.  It was 5.  Why?  (Nobody knew.)  Note:  it rained."))
        .isEqualTo("We left the UK. It was 5. Why? (Nobody knew.) Note: it rained.");
  }

  @Test
  void nothingIsAddedThatAFormatWouldDropUnlessItIsAskedFor() {
    String text = PARAGRAPH + "\n\n" + PARAGRAPH;
    assertThat(retype(text)).isEqualTo(text);
    assertThat(retype("\t" + PARAGRAPH + "\n\t" + PARAGRAPH)).isEqualTo(text);
    assertThat(retype(Options.of("indent", "tab").with("spacing", "double"), Document.of(text)))
        .startsWith("\tThe van")
        .contains("dark.  Nobody");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Van    Left   Driver\nNorth  early  nobody\nSouth  late   both",
        """
        Item   Colour  Note
        -------------------
        boxes  grey    wet
        crates brown   dry
        bags   red     torn\
        """,
        "pears   12\nplums  140",
        "| van  | seen - by |\n| one  | us        |",
        "Van  Gate\r\n\r\nOld  east",
      })
  void columnsStayAligned(String table) {
    String text = "Here is what we saw at the gate.\n\n" + table + "\n\nThat is all of it.";
    assertThat(retype(text)).isEqualTo(text);
  }

  @Test
  void aListIsNoTable() {
    assertThat(retype("1.  The colour is off.\n2.  The centre is shut."))
        .isEqualTo("1.  The color is off.\n2.  The center is shut.");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "We know that $g''(t) = p - q$ and $2 u' - v$ hold.",
        "We know that $ p' - q $ holds, as does \\( a - b' \\).",
        "We know that $$a - b'$$ and \\[ c - d' \\] hold.",
        "It is so:\n\\begin{align*}\na - b' &> c\n\\end{align*}",
        "They call it ``the grey area'' or ``the writer's centre'' now.",
        "They call it `grey' or `the centre' now.",
        "The slope is f''(x) at that point.",
      })
  void texStays(String text) {
    assertThat(retype(text)).isEqualTo(text);
  }

  @Test
  void proseBetweenPricesOrTexQuotationsIsStillProse() {
    assertThat(retype("It was $5 for colour and $6 for grey."))
        .isEqualTo("It was $5 for color and $6 for gray.");
    assertThat(retype("Both ``one'' in colour and ``two'' in grey."))
        .isEqualTo("Both ``one'' in color and ``two'' in gray.");
  }
}
