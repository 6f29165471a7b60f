package dev.ductus.jobs;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ductus.jobs.figures.Figure;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jsoup.nodes.DataNode;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.DocumentType;
import org.jsoup.nodes.Element;

/**
 * A report as one HTML file. It is built as a tree, so no text can become markup; it has no script,
 * and its policy forbids the browser to fetch anything.
 */
final class HtmlPage {
  private static final int COLOURS = 6;
  private static final Pattern UNSEEN =
      Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Cs}&&[^\\n\\r\\t\\x{200C}\\x{200D}]]");

  private final Document document = Document.createShell("");
  private final Element main;

  HtmlPage(String title, String subject) {
    document.outputSettings().prettyPrint(false);
    document.prependChild(new DocumentType("html", "", ""));
    document.expectFirst("html").attr("lang", "en");
    Element head = document.head();
    head.appendElement("meta").attr("charset", "utf-8");
    head.appendElement("meta")
        .attr("http-equiv", "Content-Security-Policy")
        .attr("content", "default-src 'none'; style-src 'unsafe-inline'; img-src data:");
    head.appendElement("meta").attr("name", "viewport").attr("content", "width=device-width");
    // Without an icon of its own, a page that is served makes the browser ask for one.
    head.appendElement("link").attr("rel", "icon").attr("href", "data:,");
    head.appendElement("title").text(title);
    head.appendElement("style").appendChild(new DataNode(styleSheet()));
    main = document.body().appendElement("main");
    add(main, "h1", title);
    add(main, "p", subject).addClass("subject");
  }

  Element section(String heading) {
    Element section = section();
    add(section, "h2", heading);
    return section;
  }

  Element section() {
    return main.appendElement("section");
  }

  void verdict(String words) {
    add(main, "p", words).addClass("verdict");
  }

  void note(String words) {
    add(main, "p", words).addClass("note");
  }

  void warnings(List<String> warnings) {
    if (!warnings.isEmpty()) {
      Element list = main.appendElement("ul").addClass("warnings");
      warnings.forEach(warning -> add(list, "li", warning));
    }
  }

  /** Appends figures, which have their own titles, or says why there are none. */
  void figures(Collection<Supplier<Figure>> figures) {
    if (Figure.canDraw()) {
      figures.forEach(f -> main.appendElement("figure").appendChild(new DataNode(f.get().toSvg())));
    } else {
      note(Figure.NEEDS + ".");
    }
  }

  String html() {
    return document.outerHtml() + "\n";
  }

  /** Appends an element that holds the text. */
  static Element add(Element parent, String tag, String text) {
    return parent.appendElement(tag).appendText(visible(text));
  }

  /** Spells out the characters that would hide or reorder what a reader sees. */
  static String visible(String text) {
    return UNSEEN.matcher(text).replaceAll(c -> "⟨U+%04X⟩".formatted(c.group().codePointAt(0)));
  }

  /** Colours an element for a writer or group, counted from 1. */
  static Element writer(Element element, int number) {
    return element.addClass("writer").addClass("w" + (number - 1) % COLOURS);
  }

  /** Appends a bar that is filled to a share from 0 to 1. */
  static void bar(Element parent, double share) {
    Element bar = parent.appendElement("span").addClass("bar");
    bar.appendElement("span").attr("style", "width:" + percent(share));
  }

  static String percent(double share) {
    return String.format(Locale.ROOT, "%.1f%%", 100 * Math.max(0, Math.min(1, share)));
  }

  private static String styleSheet() {
    try (InputStream css = HtmlPage.class.getResourceAsStream("report.css")) {
      return new String(Objects.requireNonNull(css).readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
