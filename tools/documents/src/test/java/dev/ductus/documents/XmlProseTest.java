package dev.ductus.documents;

import static dev.ductus.documents.Samples.LETTER;
import static dev.ductus.documents.Samples.read;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ductus.Byline;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class XmlProseTest {
  private static String tei(String body) {
    return read("a.xml", "<TEI><text><body>" + body + "</body></text></TEI>").document().text();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<?xml version='1.0'?><TEI"
            + " xmlns='http://www.tei-c.org/ns/1.0'><teiHeader><titleStmt><author>Sam"
            + " Sample</author></titleStmt></teiHeader><text><front><p>Preface</p></front>"
            + "<body><div>%s</div></body><back><p>Notes</p></back></text></TEI>",
        "\n<t:TEI xmlns:t='t'><t:teiHeader><t:author>Sam Sample</t:author></t:teiHeader>"
            + "<t:text><t:body>%s</t:body></t:text></t:TEI>",
        "<!DOCTYPE article SYSTEM 'jats.dtd'><article><front><contrib contrib-type='author'><name>"
            + "<surname>Sample</surname><given-names>Sam</given-names></name></contrib></front>"
            + "<body><sec>%s</sec></body><back><ref-list>Works</ref-list></back></article>",
        "<book><info><author><firstname>Sam</firstname><surname>Sample</surname></author></info>"
            + "<chapter>%s<programlisting>x()</programlisting></chapter></book>",
        "<doc><author>Sam Sample</author><topic>Post</topic><content>%s</content></doc>"
      })
  void theBodyIsItsPlainTwinWhateverTheName(String frame) {
    String body = "<p>" + Samples.wrapped(LETTER, 60, "    ").replace("\n\n", "</p>\n<p>") + "</p>";
    String xml = frame.formatted(body.replace("miracles", "<hi>mir</hi>acles"));
    for (String name : new String[] {"a.xml", "a.txt", "standard input"}) {
      DocumentFile file = read(name, xml);
      assertThat(file.document().text()).isEqualTo(LETTER);
      assertThat(file.document().bylines())
          .containsExactly(new Byline(Byline.Origin.AUTHOR_FIELD, "Sam Sample"));
      assertThat(file.omissions()).anyMatch(omission -> omission.text().contains("Sample"));
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          <p>A <choice> <sic>hosue</sic> <corr>house</corr> </choice>.</p> | A house.
          <p><choice><reg>show</reg><orig>shew</orig></choice> it</p> | shew it
          <p><choice><abbr>Dr</abbr><expan>Doctor</expan></choice> Test</p> | Dr Test
          <p>A <app><rdg>red</rdg><lem>blue</lem></app> door</p> | A blue door
          <p>A <subst><del>red</del> <add>blue</add></subst> door</p> | A blue door
          <p>A gar- <lb break="no"/> den<lb/>gate <pb n="2"/><fw>TITLE</fw> shut</p> | A garden gate shut
          <p>It fell.<note>So in 1801.</note> It broke.</p> | It fell. It broke.
          <p>It<note resp="author">My own.</note> fell.</p> | It fell.//My own.
          <lg><l>One</l> <l><hi>Two</hi></l></lg><lg><l>Three</l></lg> | One/Two//Three
          <sp><speaker>KING</speaker><stage>Aside</stage><p>No.</p></sp> | No.
          <head>One</head><epigraph><p>Theirs</p></epigraph><p>Mine</p> | One//Mine
          <p>A &amp; B&mdash;&#233;<!-- no --> <![CDATA[<c>]]></p> | A & B—é <c>
          """)
  void editorialMarkupGivesOneReading(String body, String prose) {
    assertThat(tei(body)).isEqualTo(prose.replace('/', '\n'));
  }

  @Test
  void theFilesOwnEntitiesAreReadAndNoOtherFileIs(@TempDir Path folder) throws IOException {
    Path other = Files.writeString(folder.resolve("other.txt"), "secret");
    DocumentFile file =
        read(
            "a.xml",
            "<!DOCTYPE p SYSTEM '%1$s' [<!ENTITY town 'Northtown'><!ENTITY x SYSTEM '%1$s'>]>"
                    .formatted(other.toUri())
                + "<p>In &town;&x;.</p>");
    assertThat(file.document().text()).isEqualTo("In Northtown.");
    assertThat(file.warnings()).singleElement().asString().contains("outside the file");
  }

  @Test
  void entitiesThatMultiplyAreRefused() {
    StringBuilder xml = new StringBuilder("<!DOCTYPE p [<!ENTITY e0 'ha '>");
    for (int i = 1; i < 10; i++) {
      xml.append("<!ENTITY e%d '%s'>".formatted(i, ("&e" + (i - 1) + ";").repeat(10)));
    }
    assertThatThrownBy(() -> read("a.xml", xml + "]><p>&e9;</p>"))
        .hasMessageContaining("expand too far");
  }

  @ParameterizedTest
  @ValueSource(strings = {"ISO-8859-2", "UTF-16", "UTF-8"})
  void theDeclaredEncodingIsUsed(String charset) {
    String xml = "<?xml version='1.0' encoding='" + charset + "'?><p>Łódź</p>";
    assertThat(read("a", xml.getBytes(Charset.forName(charset))).document().text())
        .isEqualTo("Łódź");
  }

  @Test
  void aTextThatOnlyStartsWithABracketIsText() {
    assertThat(read("a.txt", "<sam> hello\n<pat> hi").format()).isEqualTo(Format.TEXT);
  }
}
