package dev.ductus.transformers.vectors;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.hash.Hashing;
import com.google.common.hash.HashingInputStream;
import com.google.common.primitives.Floats;
import dev.ductus.BadInputException;
import dev.ductus.learning.VectorMath;
import dev.ductus.spi.Cancellation;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;

/**
 * The vectors of a word2vec (text or binary), GloVe or fastText {@code .vec} file, gzipped or not.
 * Such files list common words first, so reading stops once 200,000 lower-case words are in hand.
 */
public final class VectorFile implements WordVectors {
  private static final int MOST_WORDS = 200_000;
  private static final int MOST_DIMENSIONS = 4096;
  private static final int LONGEST_LINE = 32 * MOST_DIMENSIONS;
  private static final Pattern HEADER = Pattern.compile("(\\d{1,9}) (\\d{1,9})");
  private static final Splitter FIELDS = Splitter.on(CharMatcher.anyOf(" \t")).omitEmptyStrings();
  private static final CharMatcher LETTERS = CharMatcher.inRange('a', 'z');
  private static final byte[] GZIP = {0x1f, (byte) 0x8b};
  private static final byte[] FASTTEXT_MODEL = {(byte) 0xba, 0x16, 0x4f, 0x2f};

  private final String name;
  private final Map<String, float[]> vectors = new HashMap<>();
  private final String sha256;

  private VectorFile(String name, InputStream source) throws IOException {
    this.name = name;
    HashingInputStream hashed = new HashingInputStream(Hashing.sha256(), source);
    InputStream in = new BufferedInputStream(hashed);
    if (Arrays.equals(peek(in, GZIP.length), GZIP)) {
      in = new BufferedInputStream(new GZIPInputStream(in));
    }
    if (Arrays.equals(peek(in, FASTTEXT_MODEL.length), FASTTEXT_MODEL)) {
      throw bad("is a whole fastText model; use its .vec file");
    }
    String first = until('\n', in).orElse("").replace("\uFEFF", "").strip();
    Matcher header = HEADER.matcher(first);
    if (header.matches()) {
      readRows(in, 0, Integer.parseInt(header.group(1)), width(Integer.parseInt(header.group(2))));
    } else {
      int width = width(FIELDS.splitToList(first).size() - 1);
      addLine(first, 1, width);
      readRows(in, 1, -1, width);
    }
    if (vectors.isEmpty()) {
      throw bad("has no vector for any lower-case English word");
    }
    this.sha256 = hashed.hash().toString();
  }

  /**
   * Reads a file.
   *
   * @throws BadInputException if it is missing, cut short or of another kind
   */
  public static VectorFile read(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      return new VectorFile(file.toString(), in);
    } catch (NoSuchFileException e) {
      throw new BadInputException(file + ": no such file", e);
    } catch (EOFException e) {
      throw new BadInputException(file + ": is cut short", e);
    } catch (IOException e) {
      throw new BadInputException(file + ": cannot be read: " + e.getMessage(), e);
    }
  }

  @Override
  public Optional<float[]> of(String word) {
    return Optional.ofNullable(vectors.get(word));
  }

  /** Returns the hash of as much of the file as was read. */
  String sha256() {
    return sha256;
  }

  private int width(int width) {
    if (width < 1 || width > MOST_DIMENSIONS) {
      throw bad("is not a word2vec, GloVe or fastText file of up to 4,096 dimensions");
    }
    return width;
  }

  private void readRows(InputStream in, int done, int promised, int width) throws IOException {
    boolean binary = promised >= 0 && isBinary(in, width);
    for (int row = done; row != promised && vectors.size() < MOST_WORDS; row++) {
      Cancellation.check();
      Optional<String> text = until(binary ? ' ' : '\n', in);
      if (text.isEmpty() && promised < 0) {
        return;
      }
      String line = text.orElseThrow(EOFException::new).strip();
      if (binary) {
        byte[] bytes = in.readNBytes(width * Float.BYTES);
        if (bytes.length < width * Float.BYTES) {
          throw new EOFException();
        }
        float[] vector = new float[width];
        ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asFloatBuffer().get(vector);
        add(line, vector, row + 1);
      } else if (!line.isEmpty()) {
        addLine(line, row + 1, width);
      }
    }
  }

  /** In a text file, the first word is followed by nothing but numerals. */
  private static boolean isBinary(InputStream in, int width) throws IOException {
    String start = new String(peek(in, LONGEST_LINE), ISO_8859_1);
    List<String> fields = FIELDS.splitToList(start.lines().findFirst().orElse(""));
    return fields.size() < Math.min(3, width + 1) || Floats.tryParse(fields.get(1)) == null;
  }

  /** A few of GloVe's words hold spaces, so the numbers are counted from the end. */
  private void addLine(String line, int row, int width) {
    List<String> fields = FIELDS.splitToList(line);
    int words = fields.size() - width;
    if (words < 0 || (words == 0 && LETTERS.matchesAllOf(fields.get(0)))) {
      throw bad("vector " + row + " does not have " + width + " numbers");
    }
    float[] vector = new float[width];
    for (int i = 0; i < width; i++) {
      try {
        vector[i] = Float.parseFloat(fields.get(words + i));
      } catch (NumberFormatException e) {
        throw bad("vector " + row + " does not have " + width + " numbers");
      }
    }
    add(String.join(" ", fields.subList(0, words)), vector, row);
  }

  private void add(String word, float[] vector, int row) {
    double length = VectorMath.normalise(vector);
    if (!Double.isFinite(length)) {
      throw bad("vector " + row + " has a number that is not finite");
    }
    if (length > 0 && !word.isEmpty() && LETTERS.matchesAllOf(word)) {

      vectors.putIfAbsent(word, vector);
    }
  }

  private Optional<String> until(char end, InputStream in) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    int next = in.read();
    for (; next >= 0 && next != end; next = in.read()) {
      if (bytes.size() == LONGEST_LINE) {
        throw bad("has a line too long for a word and its vector");
      }
      bytes.write(next);
    }
    return next < 0 && bytes.size() == 0 ? Optional.empty() : Optional.of(bytes.toString(UTF_8));
  }

  private static byte[] peek(InputStream in, int count) throws IOException {
    in.mark(count);
    byte[] bytes = in.readNBytes(count);
    in.reset();
    return bytes;
  }

  private BadInputException bad(String cause) {
    return new BadInputException(name + ": " + cause);
  }
}
