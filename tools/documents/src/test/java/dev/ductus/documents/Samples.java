package dev.ductus.documents;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ductus.Byline;
import dev.ductus.Change;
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
          + " xmlns:mc='http://schemas.openxmlformats.org/markup-compatibility/2006'"
          + " xmlns:m='http://schemas.openxmlformats.org/officeDocument/2006/math'"
          + " xmlns:r='http://schemas.openxmlformats.org/officeDocument/2006/relationships'";

  static final String FIELD_END = "<w:r><w:fldChar w:fldCharType='end'/></w:r>";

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

  /** Blanks each match of an odd argument with the next, whatever is locked. */
  static Rewrite redact(DocumentFile file, String... pairs) {
    Document document = file.document();
    List<Edit> edits = new ArrayList<>();
    for (int i = 0; i < pairs.length; i += 2) {
      String placeholder = pairs[i + 1];
      Pattern.compile(pairs[i])
          .matcher(document.text())
          .results()
          .map(found -> Edit.redaction(new Span(found.start(), found.end()), placeholder, REASON))
          .forEach(edits::add);
    }
    return file.rewrite(document.apply(edits));
  }

  /** Applies a rewrite's changes to the file's text, as a reader of the JSON would. */
  static String replayed(DocumentFile file, Rewrite rewrite) {
    StringBuilder text = new StringBuilder();
    int done = 0;
    for (Change change : rewrite.changes()) {
      text.append(file.text(), done, change.source().start());
      text.append(change.target().of(rewrite.text()));
      done = change.source().end();
    }
    return text.append(file.text().substring(done)).toString();
  }

  static List<String> omitted(DocumentFile file, String kind) {
    return file.omissions().stream()
        .filter(o -> o.kind().equals(kind))
        .map(Omission::text)
        .toList();
  }

  static List<String> bylines(DocumentFile file, Byline.Origin origin) {
    return file.document().bylines().stream()
        .filter(byline -> byline.origin() == origin)
        .map(Byline::text)
        .toList();
  }

  /** Takes the body, and then each further part's name and content. */
  static byte[] docx(String body, String... parts) {
    Map<String, String> all = new LinkedHashMap<>();
    all.put("word/document.xml", part("document", "<w:body>" + body + "</w:body>"));
    for (int i = 0; i < parts.length; i += 2) {
      all.put(parts[i], parts[i + 1]);
    }
    return zip(all);
  }

  static String part(String root, String content) {
    return "<w:" + root + WORD_NAMESPACES + ">" + content + "</w:" + root + ">";
  }

  static String run(String properties, String text) {
    return "<w:r><w:rPr>%s</w:rPr><w:t>%s</w:t></w:r>".formatted(properties, text);
  }

  static String run(String text) {
    return run("", text);
  }

  static String paragraph(String properties, String... runs) {
    return "<w:p><w:pPr>%s</w:pPr>%s</w:p>".formatted(properties, String.join("", runs));
  }

  static String styled(String style, String text) {
    return paragraph("<w:pStyle w:val='" + style + "'/>", run(text));
  }

  static String style(String id, String name, String content) {
    return "<w:style w:styleId='%s'><w:name w:val='%s'/>%s</w:style>".formatted(id, name, content);
  }

  /** Returns the runs that begin a field. Its result follows, and then {@link #FIELD_END}. */
  static String field(String code) {
    return "<w:r><w:fldChar w:fldCharType='begin'/></w:r><w:r><w:instrText>%s</w:instrText></w:r>"
            .formatted(code)
        + "<w:r><w:fldChar w:fldCharType='separate'/></w:r>";
  }

  /** Takes each relationship's id and target. */
  static String relationships(String... pairs) {
    StringBuilder xml = new StringBuilder("<Relationships>");
    for (int i = 0; i < pairs.length; i += 2) {
      xml.append("<Relationship Id='%s' Target='%s'/>".formatted(pairs[i], pairs[i + 1]));
    }
    return xml.append("</Relationships>").toString();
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
