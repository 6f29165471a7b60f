package dev.ductus.formats;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SpreadsheetCsvTest {
  @Test
  void noTextStartsAFormulaAndNumbersStayNumbers() {
    assertThat(
            SpreadsheetCsv.of(
                List.of("=1+1", "@a", "- b"), Stream.of(List.of(-0.5, "x;+y", "p, q"))))
        .isEqualTo("'=1+1,'@a,'- b\r\n-0.5,x;'+y,\"p, q\"\r\n");
  }

  @Test
  void accentsComeWithTheMarkThatExcelNeeds() {
    assertThat(SpreadsheetCsv.of(List.of("été"), Stream.empty())).isEqualTo("\uFEFFété\r\n");
  }
}
