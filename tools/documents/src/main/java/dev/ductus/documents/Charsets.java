package dev.ductus.documents;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.US_ASCII;

import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;

/** Reads an encoding's label as browsers and mail programs do. */
final class Charsets {
  private Charsets() {}

  /** Returns the encoding of bytes that proved not to be Unicode, given what they claim to be. */
  static Charset legacy(@Nullable String label) {
    try {
      Charset named = label == null ? US_ASCII : Charset.forName(label);
      return named.equals(US_ASCII) || named.equals(ISO_8859_1) || named.name().startsWith("UTF")
          ? EncodedText.WINDOWS
          : named;
    } catch (IllegalArgumentException unknown) {
      return EncodedText.WINDOWS;
    }
  }
}
