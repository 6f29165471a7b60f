package dev.ductus.neural.tokenizer;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Base64;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** SentencePiece's precompiled normalizer: a double-array trie from UTF-8 to replacements. */
final class CharacterMap implements UnaryOperator<AlignedText> {
  private static final Pattern GRAPHEME = Pattern.compile("\\X");

  /** Python looks up a whole grapheme only if it has at most this many bytes. */
  private static final int SHORT_GRAPHEME = 5;

  private final int[] units;
  private final byte[] replacements;

  CharacterMap(String base64) {
    ByteBuffer bytes;
    try {
      bytes = ByteBuffer.wrap(Base64.getDecoder().decode(base64)).order(ByteOrder.LITTLE_ENDIAN);
    } catch (IllegalArgumentException e) {
      throw new UnsupportedOperationException("a malformed character map", e);
    }
    int size = bytes.remaining() < 8 ? 0 : bytes.getInt();
    if (size < 4 || size > bytes.remaining()) {
      throw new UnsupportedOperationException("a malformed character map");
    }
    this.units = new int[size / 4];
    this.replacements = new byte[bytes.remaining() - size];
    bytes.asIntBuffer().get(units);
    bytes.get(4 + size, replacements);
  }

  @Override
  public AlignedText apply(AlignedText text) {
    AlignedText result = new AlignedText(text.length());
    Matcher graphemes = GRAPHEME.matcher(text.string(0, text.length()));
    for (int from = 0, to; graphemes.find(); from = to) {
      String grapheme = graphemes.group();
      to = from + grapheme.codePointCount(0, grapheme.length());
      boolean isShort = grapheme.getBytes(UTF_8).length <= SHORT_GRAPHEME;
      if (!isShort || !replace(text, from, to, result)) {
        for (int i = from; i < to; i++) {
          if (!replace(text, i, i + 1, result)) {
            result.append(text, i, i + 1);
          }
        }
      }
    }
    return result;
  }

  private boolean replace(AlignedText text, int from, int to, AlignedText out) {
    String replacement = find(text.string(from, to).getBytes(UTF_8));
    if (replacement != null) {
      replacement.codePoints().forEach(p -> out.add(p, text.start(from), text.end(to - 1)));
    }
    return replacement != null;
  }

  /** Returns the replacement of the key's shortest prefix that has one. */
  private @Nullable String find(byte[] key) {
    int at = offset(unit(0));
    for (byte next : key) {
      int label = Byte.toUnsignedInt(next);
      int unit = unit(at ^ label);
      if (label == 0 || (unit & 0x8000_00FF) != label) {
        return null;
      }
      at ^= label ^ offset(unit);
      if ((unit & 0x100) != 0) {
        int start = Math.min(unit(at) & Integer.MAX_VALUE, replacements.length);
        int end = start;
        while (end < replacements.length && replacements[end] != 0) {
          end++;
        }
        return new String(replacements, start, end - start, UTF_8);
      }
    }
    return null;
  }

  private int unit(int index) {
    return index >= 0 && index < units.length ? units[index] : 0;
  }

  private static int offset(int unit) {
    return (unit >>> 10) << ((unit & 0x200) >>> 6);
  }
}
