package dev.ductus.documents;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ductus.BadInputException;
import dev.ductus.spi.Cancellation;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.time.LocalDateTime;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import org.w3c.dom.Document;
import org.w3c.dom.Element;

/** A zip file of XML parts, unpacked in memory and on demand. It can be changed and saved. */
final class ZipParts {
  /** What Word itself writes, so that a saved file tells neither the time nor the time zone. */
  private static final LocalDateTime NO_TIME = LocalDateTime.of(1980, 1, 1, 0, 0, 2);

  private final ReadContext source;
  private final ZipFile zip;
  private final Map<String, ZipArchiveEntry> entries = new LinkedHashMap<>();
  private final Map<String, Document> parsed = new LinkedHashMap<>();
  private long markup;
  private long characters;

  ZipParts(ReadContext source, byte[] bytes) {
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
        throw FormatSniffer.encrypted(source.name());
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
    ReadContext source = new ReadContext(name, Map.of(Limit.EXPANSION, Integer.MAX_VALUE));
    ZipParts archive = new ZipParts(source, bytes);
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

  String utf8(String name) {
    ZipArchiveEntry entry = entries.get(name);
    characters += entry == null ? 0 : entry.getSize();
    source.check(Limit.TEXT, characters);
    return new String(bytes(name), UTF_8);
  }

  /** Returns a part's tree, which may be changed and saved. */
  Optional<Document> xml(String name) {
    return has(name) ? Optional.of(parsed.computeIfAbsent(name, this::parse)) : Optional.empty();
  }

  /** Returns the top element of a part that is there. */
  Element root(String name) {
    return xml(name).orElseThrow().getDocumentElement();
  }

  /** Returns the elements of a name just below the top of a part, which may be missing. */
  List<Element> elements(String part, String name) {
    return has(part)
        ? SafeXml.children(root(part)).stream().filter(child -> SafeXml.is(child, name)).toList()
        : List.of();
  }

  /** Returns the archive with the parts that these trees belong to written anew. */
  byte[] save(Set<Document> changed) {
    return zip(
        entries.keySet(),
        name -> {
          Document tree = parsed.get(name);
          return tree != null && changed.contains(tree) ? SafeXml.write(tree) : bytes(name);
        });
  }

  static byte[] zip(Collection<String> names, Function<String, byte[]> content) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream out = new ZipOutputStream(bytes)) {
      for (String name : names) {
        ZipEntry entry = new ZipEntry(name);
        entry.setTimeLocal(NO_TIME);
        out.putNextEntry(entry);
        out.write(content.apply(name));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  /** Unpacks a part twice: a tree takes many times its size, so it is measured first. */
  private Document parse(String name) {
    ZipArchiveEntry entry = Objects.requireNonNull(entries.get(name));
    try (InputStream first = zip.getInputStream(entry)) {
      if (measure(first, entry.getSize())) {
        try (InputStream second = zip.getInputStream(entry)) {
          return SafeXml.parse(source, name, second);
        }
      }
    } catch (IOException | IllegalArgumentException e) {
      Cancellation.check();
    }
    throw cannotUnpack(name);
  }

  /** Counts some XML against the limits, and returns whether it has the size that was declared. */
  private boolean measure(InputStream xml, long size) throws IOException {
    byte[] buffer = new byte[1 << 16];
    long left = size;
    boolean inTag = false;
    boolean quoted = false;
    byte last = 0;
    for (int count; left >= 0 && (count = xml.read(buffer)) > 0; left -= count) {
      for (int i = 0; i < count; last = buffer[i++]) {
        byte b = buffer[i];
        markup += (last == '<' && b != '/') || (inTag && !quoted && b == '=') ? 1 : 0;
        inTag = b == '<' || (inTag && b != '>');
        quoted = inTag && quoted != (b == '"' || b == '\'');
        boolean continuation = (b & 0xC0) == 0x80;
        characters += (quoted || !inTag) && b != '>' && !continuation ? 1 : 0;
      }
      Cancellation.check();
      source.check(Limit.MARKUP, markup);
      source.check(Limit.TEXT, characters);
    }
    return left == 0;
  }

  private BadInputException cannotUnpack(String name) {
    return source.refusal("is damaged: its part " + name + " cannot be unpacked");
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
    throw cannotUnpack(name);
  }
}
