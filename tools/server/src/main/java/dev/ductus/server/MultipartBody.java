package dev.ductus.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.base.Utf8;
import dev.ductus.BadInputException;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import org.eclipse.jetty.http.HttpFields;
import org.eclipse.jetty.http.MultiPart;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.util.BufferUtil;
import org.jspecify.annotations.Nullable;

/**
 * Turns {@code multipart/form-data} into the JSON that says the same. A field becomes a list, and
 * {@code corpus.Ann} the field {@code Ann} of {@code corpus}. Unlike Jetty's own form reader, it
 * has no way to write a part to disk.
 */
final class MultipartBody extends MultiPart.AbstractPartsListener {
  private static final int MOST_PARTS = 20_000;
  private static final int LONGEST_HEADERS = 4096;

  private final ObjectNode fields = Json.object();
  private final ByteArrayOutputStream content = new ByteArrayOutputStream();
  private boolean complete;
  private boolean malformed;

  private MultipartBody() {}

  static ObjectNode read(String contentType, byte[] body) {
    MultipartBody parts = new MultipartBody();
    String boundary = MultiPart.extractBoundary(contentType);
    if (boundary != null && !boundary.isEmpty()) {
      MultiPart.Parser parser = new MultiPart.Parser(boundary, parts);
      parser.setMaxParts(MOST_PARTS);
      parser.setPartHeadersMaxLength(LONGEST_HEADERS);
      parser.parse(Content.Chunk.from(ByteBuffer.wrap(body), true));
    }
    if (!parts.complete || parts.malformed) {
      throw new BadInputException(
          "The body must be a whole multipart form, of up to %s named parts: files, or UTF-8"
              .formatted(MOST_PARTS));
    }
    return parts.fields;
  }

  @Override
  public void onPartContent(Content.Chunk chunk) {
    content.writeBytes(BufferUtil.toArray(chunk.getByteBuffer()));
  }

  /** Jetty swallows what a listener throws, so a bad part is only noted. */
  @Override
  public void onPart(@Nullable String name, @Nullable String fileName, HttpFields headers) {
    byte[] bytes = content.toByteArray();
    content.reset();
    ArrayNode values = name == null ? null : listFor(name);
    if (values == null || (fileName == null && !Utf8.isWellFormed(bytes))) {
      malformed = true;
    } else if (fileName == null) {
      values.add(new String(bytes, UTF_8));
    } else {
      values.addObject().put("name", fileName).put("base64", bytes);
    }
  }

  /** Returns null if the name has been used both with a dot and without. */
  private @Nullable ArrayNode listFor(String name) {
    int dot = name.indexOf('.');
    if (dot < 0) {
      return fields.path(name).isObject() ? null : fields.withArrayProperty(name);
    }
    String outer = name.substring(0, dot);
    return fields.path(outer).isArray()
        ? null
        : fields.withObjectProperty(outer).withArrayProperty(name.substring(dot + 1));
  }

  @Override
  public void onComplete() {
    complete = true;
  }

  @Override
  public void onFailure(Throwable failure) {
    malformed = true;
  }
}
