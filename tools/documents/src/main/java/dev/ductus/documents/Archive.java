package dev.ductus.documents;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.ductus.spi.Cancellation;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.time.LocalDateTime;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import org.w3c.dom.Document;

/** A zip file of XML parts, unpacked in memory and on demand. It can be changed and saved. */
final class Archive {
  /** What Word itself writes, so that a saved file tells neither the time nor the time zone. */
  private static final LocalDateTime NO_TIME = LocalDateTime.of(1980, 1, 1, 0, 0, 2);

  private final Source source;
  private final ZipFile zip;
  private final Map<String, ZipArchiveEntry> entries = new LinkedHashMap<>();
  private final Map<String, Document> parsed = new LinkedHashMap<>();

  Archive(Source source, byte[] bytes) {
    this.source = source;
    try {
      // There is nothing to close: the channel is an array.
      zip = ZipFile.builder().setSeekableByteChannel(new SeekableInMemoryByteChannel(bytes)).get();
    } catch (IOException | IllegalArgumentException e) {
      throw source.refusal("is damaged or cut short: its zip directory cannot be read");
    }
    long size = 0;
    for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
      if (entry.getGeneralPurposeBit().usesEncryption()) {
        throw Signatures.encrypted(source.name());
      }
      source.check(Limit.EXPANSION, entry.getSize());
      size += entry.getSize();
      if (!entry.isDirectory()) {
        entries.put(entry.getName(), entry);
      }
    }
    source.check(Limit.EXPANSION, size);
  }

  static Format identify(String name, byte[] bytes) {
    Source source = new Source(name, Map.of(Limit.EXPANSION, Integer.MAX_VALUE));
    Archive archive = new Archive(source, bytes);
    if (archive.names().stream().anyMatch(part -> part.startsWith("word/"))) {
      return Format.DOCX;
    }
    String type = archive.isSmall("mimetype") ? archive.text("mimetype") : "";
    if (type.contains("opendocument.text")) {
      return Format.ODT;
    }
    throw source.refusal(
        archive.has("xl/workbook.xml") || type.contains("spreadsheet")
            ? "is a spreadsheet; save a table as CSV"
            : "is a zip archive, not a DOCX or ODT document; unpack it first");
  }

  List<String> names() {
    return List.copyOf(entries.keySet());
  }

  boolean has(String name) {
    return entries.containsKey(name);
  }

  private boolean isSmall(String name) {
    ZipArchiveEntry entry = entries.get(name);
    return entry != null && entry.getSize() < 1000;
  }

  String text(String name) {
    return new String(bytes(name), ISO_8859_1);
  }

  /** Returns a part's tree. Changes to it are saved. */
  Optional<Document> xml(String name) {
    return has(name)
        ? Optional.of(parsed.computeIfAbsent(name, part -> Xml.parse(source, part, bytes(part))))
        : Optional.empty();
  }

  void remove(String name) {
    entries.remove(name);
    parsed.remove(name);
  }

  byte[] save() {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream out = new ZipOutputStream(bytes)) {
      for (String name : entries.keySet()) {
        ZipEntry entry = new ZipEntry(name);
        entry.setTimeLocal(NO_TIME);
        out.putNextEntry(entry);
        Document tree = parsed.get(name);
        out.write(tree == null ? bytes(name) : Xml.write(tree));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  /** Reads no more than the directory declared, which is what the limit was checked against. */
  private byte[] bytes(String name) {
    Cancellation.check();
    ZipArchiveEntry entry = entries.get(name);
    if (entry != null) {
      try (InputStream in = zip.getInputStream(entry)) {
        byte[] content = in.readNBytes((int) entry.getSize());
        if (content.length == entry.getSize() && in.read() < 0) {
          return content;
        }
      } catch (IOException | IllegalArgumentException e) {
        Cancellation.check();
      }
    }
    throw source.refusal("is damaged: its part " + name + " cannot be unpacked");
  }
}
