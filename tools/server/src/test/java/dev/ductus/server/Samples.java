package dev.ductus.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ductus.Descriptor;
import dev.ductus.Detection;
import dev.ductus.Detector;
import dev.ductus.Document;
import dev.ductus.Option;
import dev.ductus.Options;
import dev.ductus.Score;
import dev.ductus.Settings;
import dev.ductus.Toolkit;
import dev.ductus.spi.Context;
import dev.ductus.spi.DetectorProvider;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Semaphore;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** The tests' texts, and the one toolkit that they share. */
final class Samples {
  static final Path EXAMPLES = Path.of("../../examples");
  static final List<Path> KNOWN =
      Stream.of("allotment", "library", "walk")
          .map(name -> EXAMPLES.resolve("known/" + name + ".txt"))
          .toList();

  /** The plug-in {@code probe} takes a permit from this for the text "wait". */
  static final Semaphore GATE = new Semaphore(0);

  static final Toolkit KIT =
      Toolkit.load(
          Settings.defaults().withClassic(true).withThreads(1),
          Samples.class.getClassLoader(),
          new Probe());

  private Samples() {}

  private static final class Probe implements DetectorProvider {
    private static final Option<String> LABEL = Option.text("label", "length", "").literal();
    private static final Option<String> LIST = Option.text("list", "", "");

    @Override
    public Descriptor describe() {
      return Descriptor.of("probe", "Measures a text.").withOptions(LABEL, LIST).forAnyLanguage();
    }

    @Override
    public Detector create(Options options, Context context) {
      return new Detector() {
        @Override
        public Detection detect(Document document) {
          if (document.text().startsWith("fail")) {
            throw new IllegalStateException(document.text(), new IOException(document.text()));
          }
          if (document.text().equals("wait")) {
            pass();
          }
          return Detection.of(
              options.get(LABEL) + options.get(LIST), Score.of(document.text().length()));
        }

        @Override
        public List<Detection> detectAll(List<Document> all) {
          return all.stream().map(one -> detect(one).withWarning("1 of " + all.size())).toList();
        }
      };
    }

    private static void pass() {
      try {
        GATE.acquire();
      } catch (InterruptedException e) {
        throw new CancellationException();
      }
    }
  }

  static String example(String name) throws IOException {
    return Files.readString(EXAMPLES.resolve(name));
  }

  /** Writes a Word file of these paragraphs, whose properties name its author. */
  static Path docx(Path file, String author, String text) throws IOException {
    String schemas = "http://schemas.openxmlformats.org/";
    String paragraphs =
        text.lines()
            .filter(line -> !line.isBlank())
            .map(line -> "<w:p><w:r><w:t>" + line.replace("<", "&lt;") + "</w:t></w:r></w:p>")
            .collect(Collectors.joining());
    Map<String, String> parts =
        Map.of(
            "[Content_Types].xml",
            "<Types xmlns='%spackage/2006/content-types'/>".formatted(schemas),
            "_rels/.rels",
            """
            <Relationships xmlns='%1$spackage/2006/relationships'>
            <Relationship Id='a' Target='word/document.xml'
             Type='%1$sofficeDocument/2006/relationships/officeDocument'/>
            <Relationship Id='b' Target='docProps/core.xml'
             Type='%1$spackage/2006/relationships/metadata/core-properties'/>
            </Relationships>
            """
                .formatted(schemas),
            "docProps/core.xml",
            """
            <coreProperties xmlns='%spackage/2006/metadata/core-properties'>
            <creator xmlns='http://purl.org/dc/elements/1.1/'>%s</creator></coreProperties>
            """
                .formatted(schemas, author),
            "word/document.xml",
            "<w:document xmlns:w='%swordprocessingml/2006/main'><w:body>%s</w:body></w:document>"
                .formatted(schemas, paragraphs));
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
      for (Map.Entry<String, String> part : parts.entrySet()) {
        zip.putNextEntry(new ZipEntry(part.getKey()));
        zip.write(part.getValue().getBytes(UTF_8));
      }
    }
    return file;
  }
}
