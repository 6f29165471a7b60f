package dev.ductus.documents;

import dev.ductus.Byline;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jspecify.annotations.Nullable;

/**
 * Reads the body of TEI, DocBook, JATS and other XML. An element that it does not know is part of
 * the sentence if there is text beside it, and a paragraph otherwise. The writer's notes follow the
 * body.
 */
final class XmlProse {
  private static final Map<String, String> OMITTED =
      kinds(
          "header: teiheader info bookinfo articleinfo chapterinfo metadata meta header facsimile"
              + " sourcedoc standoff binary",
          "front matter: front titlepage castlist argument toc dedication",
          "back matter: back trailer colophon index glossary sub-article floats-group",
          "bibliography: bibliography listbibl ref-list bibl citation",
          "byline: byline docauthor signed attribution",
          "epigraph: epigraph",
          "running head: fw",
          "speaker: speaker",
          "stage direction: stage",
          "deletion: del surplus",
          "editorial note: gap metamark witdetail remark indexterm",
          "picture: figure fig graphic mediaobject inlinemediaobject",
          "formula: formula math equation informalequation inlineequation disp-formula"
              + " inline-formula",
          "code block: programlisting screen preformat egxml script style");
  private static final Set<String> PARAGRAPHS = names("p para simpara ab head l line");
  private static final Set<String> BLOCKS =
      names(
          "p para simpara ab head lg div list item listitem list-item table row cell entry td th"
              + " blockquote disp-quote verse-group linegroup stanza sp salute dateline");
  private static final Set<String> VERSES = names("l line verse-line");
  private static final Set<String> MILESTONES = names("lb pb cb milestone");
  private static final Set<String> LOCKED =
      names("quote blockquote disp-quote code literal command filename monospace uri email");
  private static final Set<String> FIELDS = names("author creator date id url label email");
  private static final Set<String> NOT_TEXT = names("svg worddocument package workbook");

  /** Of alternatives, the writer's own form is read, but not a misprint or a rejected reading. */
  private static final List<String> READINGS = List.of("corr", "orig", "abbr", "lem");

  private static final Pattern SPACE = Pattern.compile("[ \\t\\r\\n]++");
  private static final Pattern BLANK_LINE = Pattern.compile("\\n[ \\t]*+\\n");

  private final ProseBuilder prose;
  private final Deque<Element> notes = new ArrayDeque<>();
  private final boolean tei;

  private XmlProse(ProseBuilder prose, Element root) {
    this.prose = prose;
    this.tei = root.normalName().startsWith("tei") || root.selectFirst("text > body") != null;
  }

  static Prose read(ReadContext source, byte[] bytes) {
    ProseBuilder prose = new ProseBuilder(source);
    Element root = XmlTree.parse(source, bytes, prose);
    if (NOT_TEXT.contains(root.normalName()) || root.attr("mimetype").contains("opendocument")) {
      throw source.refusal("is a picture or an office program's XML; save a text as DOCX or ODT");
    }
    XmlProse xml = new XmlProse(prose, root);
    xml.bylines(root);
    xml.children(root, false);
    while (!xml.notes.isEmpty()) {
      prose.paragraph();
      xml.children(xml.notes.remove(), false);
    }
    prose.lockAll(BareLinks.BARE);
    return prose.build();
  }

  private void bylines(Element root) {
    for (Element author : root.select("author, contrib, creator, docauthor, signed")) {
      if (author.closest("bibl, biblstruct, bibliography, ref-list, p, para") == null
          && author.attr("contrib-type").matches("|author")) {
        String name = spaced(author.select("given-names, firstname, forename"));
        name += " " + spaced(author.select("surname"));
        name = name.isBlank() ? spaced(List.of(author)) : name.strip();
        String address = spaced(author.select("email"));
        prose.byline(
            Byline.Origin.AUTHOR_FIELD,
            address.isEmpty() || name.contains(address) ? name : name + " <" + address + ">");
      }
    }
    if (root.select("tei > teiheader titlestmt > author:first-of-type").stream()
            .map(Element::text)
            .distinct()
            .count()
        > 1) {
      prose.warn("holds texts by several authors, all read as one writer's");
    }
  }

  private void children(Element parent, boolean inSentence) {
    boolean running =
        inSentence
            || PARAGRAPHS.contains(parent.normalName())
            || parent.textNodes().stream().anyMatch(run -> !run.isBlank());
    // What stands beside a body describes it.
    boolean hasBody = !running && parent.children().stream().anyMatch(XmlProse::isBody);
    for (Node node : parent.childNodes()) {
      if (node instanceof TextNode run) {
        text(run, inSentence || PARAGRAPHS.contains(parent.normalName()));
      } else if (node instanceof Element element) {
        String kind = OMITTED.get(element.normalName());
        if (kind == null && !running && !isBody(element)) {
          boolean beside = hasBody && !BLOCKS.contains(element.normalName());
          kind = beside || isField(element) ? "header" : null;
        }
        if (kind != null) {
          prose.omit(kind, spaced(List.of(element)));
        } else {
          element(element, running);
        }
      }
    }
  }

  private static boolean isBody(Element element) {
    return element.nameIs("body") || element.nameIs("text") || element.nameIs("content");
  }

  private static boolean isField(Element element) {
    return FIELDS.contains(element.normalName())
        || (element.nameIs("head")
            && element.selectFirst("> title, > meta") != null
            && element.ownText().isBlank());
  }

  private void element(Element element, boolean running) {
    String name = element.normalName();
    if (MILESTONES.contains(name)) {
      if (name.equals("lb") && !joinsWord(element)) {
        prose.space(0, 0, false);
      }
    } else if (name.equals("br") || name.equals("break")) {
      prose.lineBreak();
    } else if (name.equals("choice") || name.equals("app") || name.equals("subst")) {
      reading(element);
    } else if (name.equals("footnote") || name.equals("fn") || isAuthorial(element)) {
      notes.add(element);
    } else if (name.equals("note") && (tei || running)) {
      prose.omit("editorial note", element.text());
    } else if (name.equals("xref") && element.attr("ref-type").matches("bibr|fn|aff")) {
      prose.omit("reference", element.text());
    } else {
      content(element, running);
    }
  }

  private static boolean isAuthorial(Element note) {
    return note.nameIs("note") && (note.attr("resp") + note.attr("type")).matches("(?i).*author.*");
  }

  private void content(Element element, boolean running) {
    String name = element.normalName();
    boolean verse = VERSES.contains(name);
    boolean block = !verse && (!running || BLOCKS.contains(name));
    if (block) {
      prose.paragraph();
    }
    if (LOCKED.contains(name)) {
      prose.lock();
    }
    children(element, running && !block);
    if (LOCKED.contains(name)) {
      prose.unlock();
    }
    if (block) {
      prose.paragraph();
    } else if (verse) {
      prose.lineBreak();
    }
  }

  private void reading(Element choice) {
    List<Element> all = choice.children();
    Element chosen =
        Stream.concat(
                all.stream().filter(e -> READINGS.contains(e.normalName())),
                all.stream().filter(e -> !e.nameIs("del") && !e.nameIs("note")))
            .findFirst()
            .orElse(null);
    for (Element reading : all) {
      if (reading.equals(chosen)) {
        children(reading, true);
      } else {
        prose.omit(reading.nameIs("del") ? "deletion" : "other reading", reading.text());
      }
    }
  }

  private void text(TextNode run, boolean inParagraph) {
    String text = run.getWholeText();
    if (joinsWord(run.previousSibling())) {
      text = text.stripLeading();
    }
    if (joinsWord(run.nextSibling())) {
      text = text.stripTrailing().replaceFirst("[-\u00AD¬]\\z", "");
    }
    int done = 0;
    for (Matcher gap = SPACE.matcher(text); gap.find(); done = gap.end()) {
      prose.plain(text.substring(done, gap.start()));
      if (!inParagraph && !run.isBlank() && BLANK_LINE.matcher(gap.group()).find()) {
        prose.paragraph();
      } else {
        prose.space(0, 0, false);
      }
    }
    prose.plain(text.substring(done));
  }

  private static boolean joinsWord(@Nullable Node node) {
    return node instanceof Element milestone && milestone.attr("break").equals("no");
  }

  /** Returns the text of fields that may have no white space between them. */
  private static String spaced(List<Element> elements) {
    return elements.stream()
        .flatMap(element -> element.nodeStream(TextNode.class))
        .map(run -> run.text().strip())
        .filter(text -> !text.isEmpty())
        .collect(Collectors.joining(" "));
  }

  private static Set<String> names(String spaced) {
    return Set.of(spaced.split(" ", -1));
  }

  private static Map<String, String> kinds(String... rows) {
    Map<String, String> kinds = new HashMap<>();
    for (String row : rows) {
      String[] cells = row.split(": ", 2);
      names(cells[1]).forEach(name -> kinds.put(name, cells[0]));
    }
    return Map.copyOf(kinds);
  }
}
