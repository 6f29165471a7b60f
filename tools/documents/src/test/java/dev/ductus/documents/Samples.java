package dev.ductus.documents;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ductus.Document;
import dev.ductus.Edit;
import dev.ductus.Reason;
import dev.ductus.Span;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;

/** Files to read. LibreOffice saved the stored DOCX, ODT and PDF of the letter. */
final class Samples {
  static final Reason REASON = new Reason("test", "A test's edit");
  static final String LETTER = new String(stored("letter.txt"), UTF_8).strip();
  static final String WORD_NAMESPACES =
      " xmlns:w='http://schemas.openxmlformats.org/wordprocessingml/2006/main'"
          + " xmlns:mc='http://schemas.openxmlformats.org/markup-compatibility/2006'";

  private Samples() {}

  static byte[] stored(String name) {
    try (InputStream in = Samples.class.getResourceAsStream("/samples/" + name)) {
      return in.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static DocumentFile read(String name, String content) {
    return read(name, content.getBytes(UTF_8));
  }

  static DocumentFile read(String name, byte[] content) {
    return DocumentReader.standard().read(name, content);
  }

  /** Replaces each odd argument by the next, wherever the locks allow it. */
  static Rewrite edit(DocumentFile file, String... pairs) {
    Document document = file.document();
    List<Edit> edits = new ArrayList<>();
    for (int i = 0; i < pairs.length; i += 2) {
      String replacement = pairs[i + 1];
      Pattern.compile(pairs[i])
          .matcher(document.text())
          .results()
          .map(found -> Edit.of(new Span(found.start(), found.end()), replacement, REASON))
          .filter(document::allows)
          .forEach(edits::add);
    }
    return file.rewrite(document.apply(edits));
  }

  static String wrapped(String text, int width, String indent) {
    return text.replaceAll("(\\S.{0," + (width - 1) + "})(?: |(?m:$))(\\n?)", indent + "$1\n");
  }

  static byte[] docx(String body) {
    return zip(
        Map.of(
            "word/document.xml",
            "<w:document" + WORD_NAMESPACES + "><w:body>" + body + "</w:body></w:document>"));
  }

  static byte[] zip(Map<String, String> parts) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream out = new ZipOutputStream(bytes)) {
      for (Map.Entry<String, String> part : parts.entrySet()) {
        out.putNextEntry(new ZipEntry(part.getKey()));
        out.write(part.getValue().getBytes(UTF_8));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  static Map<String, String> unzip(byte[] bytes) throws IOException {
    Map<String, String> parts = new LinkedHashMap<>();
    try (ZipInputStream in = new ZipInputStream(new ByteArrayInputStream(bytes))) {
      for (ZipEntry entry; (entry = in.getNextEntry()) != null; ) {
        parts.put(entry.getName(), new String(in.readAllBytes(), UTF_8));
      }
    }
    return parts;
  }
}
