package dev.ductus.documents;

import static dev.ductus.documents.Samples.FIELD_END;
import static dev.ductus.documents.Samples.field;
import static dev.ductus.documents.Samples.paragraph;
import static dev.ductus.documents.Samples.part;
import static dev.ductus.documents.Samples.run;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/**
 * Makes up files with a marker in every place but the visible prose, and looks for it in their
 * clean copies. In a template, {@code §} is the marker, {@code ¤} a marking number, and {@code ¶}
 * more content. Every visible word is numbered, and must come through.
 */
class PlantedMarkerTest {
  private static final String MARKER = "zqmark";
  private static final String NUMBER = "4471";

  private Random random = new Random(0);
  private int words;

  @Property(tries = 200, seed = "3")
  void docx(@ForAll long seed) throws IOException {
    start(seed);
    String aside = paragraph("", run("§"));
    String styles =
        Samples.style("s§", "§", "<w:basedOn w:val='Heading1'/><w:aliases w:val='§'/>")
            + Samples.style("q§", "§ Quote", "<w:rPr><w:rFonts w:ascii='§'/></w:rPr>")
            + Samples.style("h§", "§", "<w:rPr><w:vanish/></w:rPr>");
    String numbering =
        "<w:abstractNum w:abstractNumId='¤'><w:name w:val='§'/><w:lvl w:ilvl='0'><w:start"
            + " w:val='¤'/><w:numFmt w:val='§'/><w:lvlText"
            + " w:val='§'/></w:lvl></w:abstractNum><w:num w:numId='¤'><w:abstractNumId"
            + " w:val='¤'/><w:lvlOverride w:ilvl='0'><w:startOverride"
            + " w:val='¤'/></w:lvlOverride></w:num>";
    String body =
        paragraph("", run(word()), "<w:r><w:footnoteReference w:id='¤'/></w:r>")
            + several(() -> docxBlock(3))
            + "<w:sectPr><w:pgSz w:w='¤'/></w:sectPr>";
    String note = "<w:footnote w:id='¤'>" + docxBlock(1) + "</w:footnote>";
    List<String> parts =
        new ArrayList<>(
            List.of(
                "word/styles.xml", part("styles", styles),
                "word/numbering.xml", part("numbering", numbering),
                "word/footnotes.xml",
                    part("footnotes", note + "<w:footnote>" + aside + "</w:footnote>"),
                "word/_rels/document.xml.rels", Samples.relationships("r§", "§.html"),
                "word/§.html", "<p>§"));
    for (String name :
        ("[Content_Types] docProps/core docProps/app docProps/custom customXml/item1 §/§ word/§"
             + " word/header1 word/footer1 word/comments word/settings word/fontTable word/people"
             + " word/theme/theme1 word/glossary/document word/diagrams/data1 word/charts/chart1"
             + " word/media/§ word/embeddings/§")
            .split(" ", -1)) {
      parts.addAll(List.of(name + ".xml", part("§", "<w:comment>" + aside + "</w:comment>")));
    }
    String[] planted = parts.stream().map(PlantedMarkerTest::plantInXml).toArray(String[]::new);
    byte[] copy = copy("§.docx", Samples.docx(plantInXml(body), planted));

    assertThat(Samples.unzip(copy).toString())
        .doesNotContainIgnoringCase(MARKER)
        .doesNotContain(NUMBER);
    try (ZipInputStream zip = new ZipInputStream(new ByteArrayInputStream(copy))) {
      for (ZipEntry entry; (entry = zip.getNextEntry()) != null; ) {
        assertThat(entry.getTimeLocal().getYear()).isEqualTo(1980);
        assertThat(entry.getExtra()).isNull();
      }
    }
  }

  private String docxBlock(int depth) {
    if (depth == 0 || random.nextBoolean()) {
      String properties =
          pick(
              "",
              "<w:pStyle w:val='s§'/>",
              "<w:pStyle w:val='q§'/>",
              "<w:numPr><w:ilvl w:val='" + random.nextInt(3) + "'/><w:numId w:val='¤'/></w:numPr>",
              "<w:ind w:left='¤'/><w:§/><w:pPrChange w:author='§'/>");
      return paragraph(properties, several(() -> docxInline(depth)));
    }
    return fill(
        pick(
            "<w:tbl><w:tblPr><w:tblCaption w:val='§'/></w:tblPr><w:tr><w:tc><w:tcPr>"
                + "<w:gridSpan w:val='¤'/></w:tcPr>¶</w:tc><w:tc>¶</w:tc></w:tr></w:tbl>",
            "<w:sdt><w:sdtPr><w:alias w:val='§'/></w:sdtPr><w:sdtContent>¶</w:sdtContent></w:sdt>",
            "<w:customXml w:element='§'>¶</w:customXml><w:altChunk r:id='r§'/>",
            Samples.styled("h§", "§") + Samples.styled("TOC1", "§") + "¶"),
        () -> docxBlock(depth - 1));
  }

  private String docxInline(int depth) {
    if (depth == 0 || random.nextBoolean()) {
      return run(
          pick("", "<w:b/><w:lang w:val='§'/>", "<w:rFonts w:ascii='§'/><w:sz w:val='¤'/>"),
          word());
    }
    if (random.nextInt(8) == 0) {
      return "<w:r><mc:AlternateContent><mc:Choice><w:drawing><docPr name='§'/><w:txbxContent>"
          + docxBlock(depth - 1)
          + "</w:txbxContent></w:drawing></mc:Choice><mc:Fallback><w:t>§</w:t></mc:Fallback>"
          + "</mc:AlternateContent></w:r>";
    }
    return fill(
        pick(
            "<w:hyperlink r:id='r§' w:tooltip='§' w:anchor='§'>¶</w:hyperlink>",
            "<w:bookmarkStart w:name='§'/><w:ins w:author='§'>¶</w:ins>",
            "<w:del w:author='§'><w:r><w:delText>§</w:delText></w:r></w:del>¶",
            "<w:smartTag w:element='§'>¶</w:smartTag><w:§>§</w:§><!--§--><?§ §?>",
            "<w:fldSimple w:instr='REF §'>¶</w:fldSimple>",
            field("ADDIN §") + "¶" + FIELD_END,
            field("AUTHOR") + run("§") + FIELD_END + "¶",
            run("<w:vanish/>", "§") + run("<w:rStyle w:val='h§'/>", "§") + "¶",
            "<w:r><w:drawing><docPr descr='§'/><t>§</t></w:drawing><w:sym w:font='§'/></w:r>¶"),
        () -> docxInline(depth - 1));
  }

  /** Gives every element one more attribute. */
  private static String plantInXml(String xml) {
    return plant(xml.replaceAll("<w:[\\w§]++(?! xmlns)", "$0 §='§' w:rsidR='¤'"));
  }

  @Property(tries = 300, seed = "3")
  void html(@ForAll long seed) {
    start(seed);
    String page =
        "<!DOCTYPE html PUBLIC '§'><?§?><html><head><title>§</title><meta name=author content=§>"
            + "<link href=§><style>.§x {display:none}</style><script>§</script></head><body>"
            + ("<p>" + word() + "<a href='#fn§'>¤</a></p>")
            + several(() -> htmlBlock(3))
            + ("<ol><li id='fn§'>" + word() + "</ol><footer>§</footer>");
    String marked =
        page.replaceAll("<[a-z][\\w§-]*+", "$0 §=§ lang=§ title=§ data-x=§ style='font-family:§'");
    assertThat(new String(copy("§.html", plant(marked).getBytes(UTF_8)), UTF_8))
        .doesNotContain(MARKER, NUMBER);
  }

  private String htmlBlock(int depth) {
    if (depth == 0 || random.nextBoolean()) {
      return fill(pick("<p class=§>¶</p>", "<h2 id=§>¶</h2>", "¶"), () -> htmlInline(depth));
    }
    return fill(
        pick(
            "<ol start=¤ type=§><li value=¤>¶</li><li>¶</li></ol>",
            "<ul><li>¶</li></ul>",
            "<blockquote cite=§>¶</blockquote>",
            "<table summary=§><tr><th abbr=§ colspan=¤>¶</th><td rowspan=¤>¶</td></tr></table>",
            "<x-§>¶</x-§><pre>§</pre><nav>§</nav><template>§</template>",
            "<div class=§x><p>§</p></div><form action=§>¶<textarea>§</textarea></form>"),
        () -> htmlBlock(depth - 1));
  }

  private String htmlInline(int depth) {
    return depth == 0
        ? word()
        : fill(
            pick(
                "<a href='mailto:§'>¶</a>",
                "<b>¶</b><!--§--><i>¶</i>",
                "<q cite=§>¶</q><br><abbr>¶</abbr>",
                "<img src=§ alt=§><input value=§><span hidden>§</span>¶",
                "<svg><desc>§</desc></svg><noscript>§</noscript><time datetime=§>¶</time>"),
            () -> htmlInline(depth - 1));
  }

  @Property(tries = 300, seed = "3")
  void markdown(@ForAll long seed) {
    start(seed);
    String text =
        "---\nauthor: §\n§: §\n---\n\n"
            + (word() + "[^§]\n\n")
            + several(() -> markdownBlock(2) + "\n\n")
            + ("[^§]: " + word() + "\n\n[^§2]: §\n\n[§]: /§ '§'\n[§2]: /§\n");
    assertThat(new String(copy("§.md", plant(text).getBytes(UTF_8)), UTF_8))
        .doesNotContain(MARKER, NUMBER);
  }

  private String markdownBlock(int depth) {
    if (depth > 0 && random.nextBoolean()) {
      String mark = pick("> ", "- ", "¤. ");
      String margin = mark.equals("> ") ? mark : " ".repeat(plant(mark).length());
      return mark + (word() + "\n\n" + markdownBlock(depth - 1)).replace("\n", "\n" + margin);
    }
    return fill(
        pick(
            "¶",
            "## ¶ {#§}",
            "| ¶ |\n|---|\n| ¶ | § |",
            "```§\n§\n```",
            "<!-- § -->",
            "<div id=§>§</div>",
            "<div hidden>\n\n§\n\n</div>",
            "[//]: # (§)"),
        () -> word() + several(this::markdownInline));
  }

  private String markdownInline() {
    return fill(
        pick(
            "[¶](§ \"§\") ",
            "[¶][§] ",
            "![§](§ '§') ",
            "**¶** <!-- § --> ",
            "<a href=\"§\">¶</a> <img alt=§> ",
            "<span class=§>¶</span> <§> ",
            "<span style=\"display:none\">§ *§*</span> "),
        () -> word().strip());
  }

  private void start(long seed) {
    random = new Random(seed);
    words = 0;
  }

  /** Returns the clean copy, which must hold every visible word. */
  private byte[] copy(String name, byte[] file) {
    byte[] copy = Samples.edit(Samples.read(plant(name), file).scrubbed(), "word", "term").bytes();
    String prose = Samples.read(name, copy).document().text();
    for (int i = 0; i < words; i++) {
      assertThat(prose).containsPattern("(?:word|term)" + i + "x");
    }
    return copy;
  }

  private String word() {
    return "word" + words++ + "x ";
  }

  private String pick(String... choices) {
    return choices[random.nextInt(choices.length)];
  }

  private String several(Supplier<String> one) {
    return Stream.generate(one).limit(1 + random.nextInt(5)).collect(Collectors.joining());
  }

  private static String fill(String template, Supplier<String> content) {
    return Pattern.compile("¶")
        .matcher(template)
        .replaceAll(place -> Matcher.quoteReplacement(content.get()));
  }

  private static String plant(String template) {
    return template.replace("§", MARKER).replace("¤", NUMBER);
  }
}
