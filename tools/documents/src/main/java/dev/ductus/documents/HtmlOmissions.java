package dev.ductus.documents;

import static dev.ductus.documents.FileTraces.COMMENT;
import static dev.ductus.documents.FileTraces.DELETION;
import static dev.ductus.documents.FileTraces.EMBEDDED;
import static dev.ductus.documents.FileTraces.FOOTER;
import static dev.ductus.documents.FileTraces.HEADER;
import static dev.ductus.documents.FileTraces.HIDDEN;
import static dev.ductus.documents.FileTraces.LINK_TARGET;
import static dev.ductus.documents.FileTraces.PICTURE;
import static dev.ductus.documents.FileTraces.PROPERTY;
import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jsoup.nodes.Comment;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/** Tells which parts of a page are not prose, and lists them. */
final class HtmlOmissions {
  private static final Pattern AUTHOR_NAME =
      Pattern.compile("(?i)(?:\\w++[.:_])?(?:author|creator|changedby)(?:[._]?(?:name|email))?");
  private static final Pattern WORD_AUTHOR =
      Pattern.compile("(?i)<o:(?:Last)?Author>([^<]{1,200}+)<");
  private static final Pattern CONDITION = Pattern.compile("\\[(?:if [^\\]]*+|endif)]");
  private static final Pattern REL_AUTHOR = Pattern.compile("(?i)\\b(?:author|me)\\b");

  private HtmlOmissions() {}

  /** Returns the kind of an element whose content is never prose, or null. */
  static @Nullable String unseen(Element element, Map<String, String> style) {
    return switch (element.normalName()) {
      case "html", "body" -> null;
      case "title" -> "title";
      case "script" -> "script";
      case "style" -> "style sheet";
      case "nav" -> "menu";
      case "del" -> DELETION;
      case "svg", "canvas" -> PICTURE;
      case "iframe", "object", "video", "audio", "applet" -> EMBEDDED;
      case "select", "textarea", "datalist" -> "form field";
      case "rt" -> "ruby";
      case "xml" -> PROPERTY;
      case "template", "noscript", "noframes", "noembed", "rp", "annotation", "annotation-xml" ->
          HIDDEN;
      case "dialog" -> element.hasAttr("open") ? null : HIDDEN;
      default -> {
        if ("comment-list".equals(style.get("mso-element"))
            || element.hasClass("msocomanchor")
            || element.nameIs("comment")) {
          yield COMMENT;
        }
        yield element.hasAttr("hidden") || CssRules.hides(style, element) ? HIDDEN : null;
      }
    };
  }

  /** Returns the kind of a header or footer, as HTML, Word or LibreOffice marks one, or null. */
  static @Nullable String margin(Element element, Map<String, String> style) {
    String role = element.attr("role");
    List<String> names =
        List.of(
            element.normalName(),
            style.getOrDefault("mso-element", ""),
            element.nameIs("div") ? element.attr("title") : "");
    if (names.contains(HEADER) || role.equals("banner")) {
      return HEADER;
    }
    boolean footer = names.contains(FOOTER) || element.nameIs("address");
    // The footer of a quotation says whom it quotes.
    return (footer || role.equals("contentinfo")) && element.closest("blockquote, figure") == null
        ? FOOTER
        : null;
  }

  /** Lists an element that is left out, with all that is in it. */
  static void whole(Element element, String kind, ProseBuilder prose) {
    if (kind.equals(HEADER) || kind.equals(FOOTER)) {
      FileTraces.margin(prose, kind, lines(element.wholeText()));
    } else if (kind.equals(FileTraces.CODE)) {
      prose.omit(kind, element.wholeText());
    } else {
      prose.omit(kind, element.is("script, style") ? element.data() : element.text());
    }
    element.forEachNode(
        node -> {
          if (node instanceof Element inner) {
            attributes(inner, prose);
          } else if (node instanceof Comment comment) {
            comment(comment.getData(), prose);
          }
        });
  }

  private static String lines(String text) {
    return text.lines().map(String::strip).filter(line -> !line.isEmpty()).collect(joining("\n"));
  }

  /** Lists the attributes that hold words or addresses. */
  static void attributes(Element element, ProseBuilder prose) {
    String name = element.normalName();
    if (name.equals("o:author") || name.equals("o:lastauthor")) {
      FileTraces.writer(prose, element.text());
    }
    if (element.attributesSize() == 0) {
      return;
    }
    String title = element.attr("title");
    switch (name) {
      case "meta" -> meta(element, prose);
      case "input" -> prose.omit("form field", element.attr("value"));
      case "img", "v:imagedata" ->
          FileTraces.withPaths(prose, PICTURE, element.attr("alt"), title, path(element, "src"));
      case "a", "area" -> FileTraces.withPaths(prose, LINK_TARGET, path(element, "href"), title);
      case "link", "base" -> FileTraces.withPaths(prose, PROPERTY, path(element, "href"), title);
      default -> {
        FileTraces.withPaths(prose, EMBEDDED, path(element, "src"), path(element, "data"));
        FileTraces.withPaths(prose, LINK_TARGET, element.attr("cite"), element.attr("action"));
        prose.omit("tooltip", title);
      }
    }
    if (element.hasAttr("href") && REL_AUTHOR.matcher(element.attr("rel")).find()) {
      FileTraces.writer(prose, element.text());
      String target = element.attr("href");
      FileTraces.writer(prose, target.startsWith("mailto:") ? target.substring(7) : "");
    }
  }

  private static void meta(Element meta, ProseBuilder prose) {
    String name = meta.hasAttr("name") ? meta.attr("name") : meta.attr("property");
    if (AUTHOR_NAME.matcher(name).matches()) {
      FileTraces.author(prose, meta.attr("content"));
    } else if (!name.isEmpty() && !name.equals("viewport")) {
      FileTraces.withPaths(prose, PROPERTY, meta.attr("content"));
    }
  }

  private static String path(Element element, String attribute) {
    return withoutData(element.attr(attribute));
  }

  /** Returns an address less the file that it may spell out. */
  static String withoutData(String address) {
    return address.startsWith("data:") ? "data:" : address;
  }

  static void comment(String text, ProseBuilder prose) {
    if (!CONDITION.matcher(text).matches()) {
      FileTraces.withPaths(prose, COMMENT, text);
      WORD_AUTHOR
          .matcher(text)
          .results()
          .forEach(author -> FileTraces.writer(prose, HtmlProse.unescape(author.group(1))));
    }
  }
}
