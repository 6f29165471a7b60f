package dev.ductus.documents;

import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.apache.pdfbox.pdmodel.font.encoding.GlyphList;
import org.apache.pdfbox.pdmodel.font.encoding.SymbolEncoding;
import org.w3c.dom.Element;

/** Spells Word's symbols in Unicode, and its equations on one line. */
final class DocxSymbols {
  /** Those that Word's AutoCorrect and check boxes use. */
  private static final Map<Integer, String> WINGDINGS =
      Map.ofEntries(
          Map.entry(0x28, "☎"),
          Map.entry(0x4A, "☺"),
          Map.entry(0x4C, "☹"),
          Map.entry(0x6F, "☐"),
          Map.entry(0xA7, "▪"),
          Map.entry(0xA8, "☐"),
          Map.entry(0xDF, "←"),
          Map.entry(0xE0, "→"),
          Map.entry(0xE7, "←"),
          Map.entry(0xE8, "→"),
          Map.entry(0xFB, "✗"),
          Map.entry(0xFC, "✓"),
          Map.entry(0xFD, "☒"),
          Map.entry(0xFE, "☑"));

  private final Consumer<String> sign;
  private final Consumer<Element> content;

  /** Takes where to put a sign that the file only implies, and how to read an operand. */
  DocxSymbols(Consumer<String> sign, Consumer<Element> content) {
    this.sign = sign;
    this.content = content;
  }

  /** Returns the character that a {@code sym} element shows, if its font is known. */
  static Optional<String> character(Element symbol) {
    String hex = SafeXml.attribute(symbol, "char");
    int code = hex.matches("\\p{XDigit}{1,4}") ? Integer.parseInt(hex, 16) : 0;
    String font = SafeXml.attribute(symbol, "font");
    if (font.equalsIgnoreCase("Symbol")) {
      String glyph = SymbolEncoding.INSTANCE.getName(code & 0xFF);
      return Optional.ofNullable(GlyphList.getAdobeGlyphList().toUnicode(glyph));
    }
    if (font.equalsIgnoreCase("Wingdings")) {
      return Optional.ofNullable(WINGDINGS.get(code & 0xFF));
    }
    boolean plain = code >= ' ' && code < 0xD800 && !font.contains("dings");
    return plain ? Optional.of(Character.toString(code)) : Optional.empty();
  }

  /** Reads a part of an equation, as in {@code (a+b)/2} or {@code x^2}. */
  void equation(Element part) {
    switch (part.getLocalName()) {
      case "num" -> operand("", part);
      case "den" -> operand("/", part);
      case "sup" -> operand("^", part);
      case "sub", "lim" -> operand("_", part);
      case "rad" -> {
        SafeXml.child(part, "deg").ifPresent(degree -> operand("^", degree));
        SafeXml.child(part, "e").ifPresent(base -> operand("√", base));
      }
      case "nary" -> {
        sign.accept(property(part, "chr", "∫"));
        SafeXml.child(part, "sub").ifPresent(this::equation);
        SafeXml.child(part, "sup").ifPresent(this::equation);
        SafeXml.child(part, "e").ifPresent(body -> operand(" ", body));
      }
      case "func" -> series(part, "", " ", "");
      case "d" ->
          series(
              part,
              property(part, "begChr", "("),
              property(part, "sepChr", "|"),
              property(part, "endChr", ")"));
      case "m" -> series(part, "[", "; ", "]");
      case "mr" -> series(part, "", ", ", "");
      case "eqArr" -> series(part, "", "; ", "");
      default -> content.accept(part);
    }
  }

  private void operand(String operator, Element operand) {
    String text = DocxParts.textOf(operand);
    if (!text.isEmpty()) {
      boolean simple = text.matches("\\d++|\\X");
      sign.accept(simple ? operator : operator + "(");
      content.accept(operand);
      sign.accept(simple ? "" : ")");
    }
  }

  private void series(Element parent, String opening, String separator, String closing) {
    sign.accept(opening);
    String before = "";
    for (Element child : SafeXml.children(parent)) {
      if (!child.getLocalName().endsWith("Pr")) {
        sign.accept(before);
        equation(child);
        before = separator;
      }
    }
    sign.accept(closing);
  }

  private static String property(Element part, String name, String usual) {
    String sign =
        SafeXml.child(part, part.getLocalName() + "Pr", name)
            .map(found -> SafeXml.attribute(found, "val"))
            .orElse(usual);
    return sign.length() > 2 ? usual : sign;
  }
}
