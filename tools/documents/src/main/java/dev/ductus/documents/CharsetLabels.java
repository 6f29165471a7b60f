package dev.ductus.documents;

import java.nio.charset.Charset;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads an encoding's label as browsers and mail programs do. */
final class CharsetLabels {
  /** Labels that the JDK lacks, and the supersets that programs write under a narrower name. */
  private static final Map<String, String> MEANT =
      Map.ofEntries(
          Map.entry("us-ascii", "windows-1252"),
          Map.entry("iso-8859-1", "windows-1252"),
          Map.entry("iso-8859-8-i", "ISO-8859-8"),
          Map.entry("iso-8859-9", "windows-1254"),
          Map.entry("gb2312", "GB18030"),
          Map.entry("gb_2312-80", "GB18030"),
          Map.entry("chinese", "GB18030"),
          Map.entry("x-gbk", "GB18030"),
          Map.entry("gbk", "x-mswin-936"),
          Map.entry("big5", "x-windows-950"),
          Map.entry("euc-kr", "x-windows-949"),
          Map.entry("cp949", "x-windows-949"),
          Map.entry("shift_jis", "windows-31j"),
          Map.entry("tis-620", "x-windows-874"),
          Map.entry("macintosh", "x-MacRoman"),
          Map.entry("x-mac-roman", "x-MacRoman"),
          Map.entry("x-mac-cyrillic", "x-MacCyrillic"));

  private CharsetLabels() {}

  /** Returns the encoding that a label stands for, or Windows-1252 if it names none. */
  static Charset named(@Nullable String label) {
    try {
      return Charset.forName(meant(Charset.forName(meant(String.valueOf(label))).name()));
    } catch (IllegalArgumentException unknown) {
      return EncodedText.WINDOWS;
    }
  }

  /** Returns the encoding of bytes that proved not to be Unicode, given what they claim to be. */
  static Charset legacy(@Nullable String label) {
    Charset named = named(label);
    return named.name().startsWith("UTF") ? EncodedText.WINDOWS : named;
  }

  private static String meant(String label) {
    return MEANT.getOrDefault(label.strip().toLowerCase(Locale.ROOT), label.strip());
  }
}
