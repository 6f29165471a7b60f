package dev.ductus.detectors.changes.model;

import dev.ductus.Span;
import dev.ductus.detectors.changes.Role;
import dev.ductus.spi.Cancellation;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Tells prose from quotations, headings, code and references, by form alone. */
final class RoleClassifier {
  private static final int LONGEST_HEADING = 12;
  private static final int LONGEST_ENTRY = 70;
  private static final Pattern BIBLIOGRAPHY =
      Pattern.compile(
          "(?i)[#*_\\d. ]{0,9}(?:references?|bibliography|(?:works?|literature) (?:cited|consulted)"
              + "|sources|endnotes|footnotes|reference list)[*_:. ]{0,4}");
  private static final Pattern ENTRY =
      Pattern.compile(
          "\\[\\^?\\d{1,3}]:? |(?:\\d{1,3}\\. )?\\p{Lu}[\\p{L}'’-]{1,30}, (?:\\p{Lu}\\.[ ,]"
              + "|\\p{Lu}\\p{Ll}{1,20}(?: \\p{Lu})?\\. )");
  private static final Pattern SOURCE =
      Pattern.compile("\\b(?:1[5-9]|20)\\d\\d[a-z]?\\b|://|\\b(?:doi|pp|vol|n\\.d|Print|Web)\\b");
  private static final Pattern STATEMENT =
      Pattern.compile(
          "```|~~~|#include|#!/|//|/\\*|\\$ |>>> |\\||<[a-z/!?]|(?:def|class|import|from|return)"
              + " \\S[^ ]{0,60}(?:$|[(:]| import | as )|(?:SELECT|INSERT|UPDATE|CREATE) ");

  private RoleClassifier() {}

  /** Returns the role of each paragraph. */
  static List<Role> of(String text, List<Span> paragraphs) {
    List<Role> roles = new ArrayList<>();
    boolean listing = false;
    for (int i = 0; i < paragraphs.size(); i++) {
      Cancellation.check();
      String paragraph = paragraphs.get(i).of(text);
      int words = ProsePieces.words(paragraph);
      boolean cites = words <= LONGEST_ENTRY && SOURCE.matcher(paragraph).find();
      boolean titled = BIBLIOGRAPHY.matcher(paragraph).matches();
      boolean heading = titled || isHeading(paragraph, words);
      // A bibliography lasts until a paragraph is too long for an entry, or a new section opens.
      listing =
          titled || (listing && (cites || (words <= LONGEST_ENTRY / 2 && !isSection(paragraph))));
      if (STATEMENT.matcher(paragraph).lookingAt() && !paragraph.startsWith(">>> ")) {
        roles.add(Role.CODE);
      } else if (paragraph.startsWith(">") || isBlockQuotation(text, paragraphs, i)) {
        roles.add(Role.QUOTATION);
      } else if (!titled && (listing || (cites && ENTRY.matcher(paragraph).lookingAt()))) {
        roles.add(Role.REFERENCE);
      } else if (isCode(paragraph)) {
        roles.add(Role.CODE);
      } else {
        roles.add(heading ? Role.HEADING : Role.PROSE);
      }
    }
    return roles;
  }

  private static boolean isSection(String paragraph) {
    return paragraph.startsWith("#") || paragraph.regionMatches(true, 0, "appendix", 0, 8);
  }

  private static boolean isHeading(String paragraph, int words) {
    if (paragraph.startsWith("# ") || paragraph.startsWith("##")) {
      return true;
    }
    return words <= LONGEST_HEADING
        && !ParagraphFinder.endsSentence(paragraph, new Span(0, paragraph.length()))
        && !Character.isLowerCase(paragraph.charAt(0));
  }

  private static boolean isCode(String paragraph) {
    long letters = paragraph.codePoints().filter(Character::isLetter).count();
    long ink = paragraph.codePoints().filter(c -> !Character.isWhitespace(c)).count();
    long operators = paragraph.chars().filter(c -> "{}=;<>_|\\[]".indexOf(c) >= 0).count();
    return letters < 0.6 * ink || operators > 1 + 0.04 * ink || paragraph.endsWith(");");
  }

  /** A block quotation is indented further than the paragraph that leads into it with a colon. */
  private static boolean isBlockQuotation(String text, List<Span> paragraphs, int index) {
    if (index == 0) {
      return false;
    }
    Span lead = paragraphs.get(index - 1);
    int indent = indent(text, paragraphs.get(index));
    return indent >= indent(text, lead) + 4
        && (text.charAt(lead.end() - 1) == ':' || isIndentedThroughout(text, paragraphs.get(index)))
        && (index + 1 == paragraphs.size() || indent(text, paragraphs.get(index + 1)) < indent);
  }

  private static boolean isIndentedThroughout(String text, Span paragraph) {
    List<String> lines = paragraph.of(text).lines().skip(1).toList();
    return !lines.isEmpty()
        && lines.stream().allMatch(line -> line.startsWith("    ") || line.startsWith("\t"));
  }

  private static int indent(String text, Span paragraph) {
    int indent = 0;
    for (int i = paragraph.start() - 1; i >= 0 && " \t".indexOf(text.charAt(i)) >= 0; i--) {
      indent += text.charAt(i) == '\t' ? 4 : 1;
    }
    return indent;
  }
}
