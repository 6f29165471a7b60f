package dev.ductus.documents;

import dev.ductus.documents.DocxStyles.Look;
import dev.ductus.documents.Outline.DivisionKind;
import dev.ductus.spi.Cancellation;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.w3c.dom.Element;

/**
 * Reads a Word document's body, text boxes and notes as they stand with all changes accepted. Its
 * source offsets count through the text nodes as if they were one string.
 */
final class DocxProse {
  private static final Pattern BODY = Pattern.compile("word/document\\d*\\.xml");
  private static final Pattern BOUND_TO_WRITER = Pattern.compile("(?i)creator|CompanyEmail");
  private static final Pattern BOUND_TO_EMPLOYER = Pattern.compile("(?i)company|manager");
  private static final Set<String> UNSEEN = Set.of("lang", "noProof", "rPrChange");
  private static final Look PLAIN = new Look(List.of(), Map.of(), Map.of());

  private final ZipParts archive;
  private final boolean readsCode;
  private final ProseBuilder prose;
  private final DocxStyles styles;
  private final DocxLists lists;
  private final DocxFields fields;
  private final DocxParts parts;
  private final DocxSymbols symbols = new DocxSymbols(this::sign, this::children);
  private final NavigableMap<Integer, Element> nodes = new TreeMap<>();
  private final Map<Element, List<Element>> links = new HashMap<>();
  private final List<Element> copies = new ArrayList<>();
  private final Map<String, Integer> notes = new HashMap<>();
  private final Deque<Element> textBoxes = new ArrayDeque<>();
  private final Set<String> reviewers = new LinkedHashSet<>();
  private Look paragraph = PLAIN;
  private String formatting = "";
  private int offset;
  private boolean joined;
  private boolean quoting;
  private boolean inEquation;

  /** Whether the text is on the bare page, where white cannot be read. */
  private boolean onWhite;

  private DocxProse(ReadContext source, ZipParts archive, boolean readsCode) {
    this.archive = archive;
    this.readsCode = readsCode;
    prose = new ProseBuilder(source);
    styles = new DocxStyles(archive);
    lists = new DocxLists(archive, prose);
    fields = new DocxFields(prose);
    parts = new DocxParts(archive, prose);
    String body =
        archive.names().stream()
            .filter(BODY.asMatchPredicate())
            .findFirst()
            .orElseThrow(() -> source.refusal("is damaged: it has no word/document.xml"));
    enter(body);
    onWhite = SafeXml.child(archive.root(body), "background").isEmpty();
    story(archive.root(body));
    notes("footnote");
    notes("endnote");
  }

  /** A plain text that was saved as a Word document is all in a preformatted style. */
  static DocxProse walk(ReadContext source, byte[] bytes) {
    ZipParts archive = new ZipParts(source, bytes);
    DocxProse usual = new DocxProse(source, archive, false);
    return usual.prose.isEmpty() ? new DocxProse(source, archive, true) : usual;
  }

  static Prose read(ReadContext source, byte[] bytes) {
    DocxProse docx = walk(source, bytes);
    docx.reviewers.forEach(name -> docx.prose.omit("reviewer", name));
    docx.parts.listTheRest();
    docx.prose.lockAll(BareLinks.BARE);
    return docx.prose.build();
  }

  ZipParts archive() {
    return archive;
  }

  /** Returns the elements that hold the prose, by the source offset at which each starts. */
  NavigableMap<Integer, Element> nodes() {
    return nodes;
  }

  /** Returns the relationships that hold a link's target. */
  List<Element> targets(Element link) {
    return links.getOrDefault(link, List.of());
  }

  /** Returns the second copies that Word keeps of text boxes, for old readers. */
  List<Element> copies() {
    return copies;
  }

  private void enter(String part) {
    parts.enter(part);
    fields.survey(archive.root(part));
  }

  private void notes(String kind) {
    String part = "word/" + kind + "s.xml";
    if (archive.has(part)) {
      enter(part);
    }
    for (Element note : archive.elements(part, kind)) {
      Integer number = notes.get(kind + "Reference" + SafeXml.attribute(note, "id"));
      if (number == null) {
        prose.omit(FileTraces.UNUSED_NOTE, DocxParts.textOf(note));
      } else {
        prose.within(DivisionKind.NOTE, number, () -> story(note));
      }
    }
  }

  /** Reads a body or a note, and after it the text boxes that float in it. */
  private void story(Element root) {
    for (Element next = root; next != null; next = textBoxes.poll()) {
      children(next);
      fields.endAll();
      endBlocks();
      onWhite = false;
    }
  }

  private void children(Element parent) {
    SafeXml.children(parent).forEach(this::element);
  }

  private void element(Element element) {
    Cancellation.check();
    String name = element.getLocalName();
    switch (name) {
      case "p" -> paragraph(element);
      case "r" -> run(element);
      case "tbl" -> table(element);
      case "t" -> text(element, element.getTextContent().replace('\n', ' '));
      case "tab", "ptab" -> prose.locked(() -> text(element, "\t"));
      case "noBreakHyphen" -> prose.locked(() -> text(element, "-"));
      case "br", "cr" -> lineBreak(element);
      case "sym" -> symbol(element);
      case "hyperlink" -> link(element);
      case "fldChar" -> fields.edge(element);
      case "instrText" -> fields.code(element.getTextContent());
      case "fldSimple" ->
          fields.simple(SafeXml.attribute(element, "instr"), () -> children(element));
      case "footnoteReference", "endnoteReference" -> reference(element);
      case "oMath" -> equation(element);
      case "sdt" -> control(element, element);
      case "drawing", "pict", "object" -> drawing(element);
      case "txbxContent" -> textBoxes.add(element);
      case "AlternateContent" -> alternatives(element);
      case "altChunk" -> parts.chunk(element);
      case "rt" -> prose.omit("ruby", DocxParts.textOf(element));
      case "bookmarkStart" -> {
        String bookmark = SafeXml.attribute(element, "name");
        prose.omit("bookmark", bookmark.startsWith("_") ? "" : bookmark);
      }
      case "del", "moveFrom" -> deleted(element);
      case "ins", "moveTo" -> {
        prose.warn("has tracked changes, which are read as accepted and may be another's words");
        reviewers.add(SafeXml.attribute(element, "author"));
        children(element);
      }
      default -> {
        if (inEquation && !name.endsWith("Pr")) {
          symbols.equation(element);
        } else if (!name.endsWith("Pr")) {
          children(element);
        }
      }
    }
  }

  private void deleted(Element element) {
    reviewers.add(SafeXml.attribute(element, "author"));
    prose.omit(FileTraces.DELETION, DocxParts.textOf(element));
  }

  private void paragraph(Element element) {
    Look look = styles.ofParagraph(element);
    String omitted = readsCode && look.isCode() ? "" : kindOf(look);
    if (!omitted.isEmpty()) {
      fields.leaveOut(omitted, () -> content(element, look));
    } else if (joined || (!quoting && !look.isQuotation() && isBlank(element))) {
      content(element, look);
    } else {
      if (quoting != look.isQuotation()) {
        endBlocks();
        quoting = look.isQuotation();
        if (quoting) {
          prose.open(DivisionKind.QUOTATION, 0);
        }
      }
      lists.place(look);
      if (look.heading() > 0) {
        prose.within(DivisionKind.HEADING, look.heading(), () -> content(element, look));
      } else {
        content(element, look);
      }
    }
    fields.endParagraph();
    joined =
        SafeXml.child(element, "pPr", "rPr", "del").isPresent()
            || SafeXml.child(element, "pPr", "rPr", "moveFrom").isPresent();
    if (!joined) {
      prose.paragraph();
    }
  }

  /** People part the items of a list with empty paragraphs. */
  private static boolean isBlank(Element paragraph) {
    return SafeXml.children(paragraph).stream().allMatch(child -> SafeXml.is(child, "pPr"));
  }

  private static String kindOf(Look look) {
    if (look.isCode()) {
      return FileTraces.CODE;
    }
    return look.isContents()
        ? FileTraces.CONTENTS
        : look.isBibliography() ? FileTraces.BIBLIOGRAPHY : "";
  }

  private void content(Element element, Look look) {
    paragraph = look;
    if (look.isQuotation()) {
      prose.locked(() -> children(element));
    } else {
      children(element);
    }
  }

  private void endBlocks() {
    lists.end();
    if (quoting) {
      prose.close();
    }
    quoting = false;
    joined = false;
    prose.paragraph();
  }

  private void table(Element table) {
    endBlocks();
    boolean outer = onWhite;
    onWhite = false;
    prose.within(DivisionKind.TABLE, 0, () -> inside(table, "tr").forEach(this::row));
    onWhite = outer;
  }

  private void row(Element row) {
    if (SafeXml.child(row, "trPr", "del").isPresent()) {
      deleted(row);
      return;
    }
    prose.open(DivisionKind.ROW, SafeXml.child(row, "trPr", "tblHeader").isPresent() ? 1 : 0);
    int column = SafeXml.number(DocxStyles.value(row, "trPr", "gridBefore"), 0);
    for (Element cell : inside(row, "tc")) {
      prose.open(DivisionKind.CELL, column);
      if (SafeXml.child(cell, "tcPr", "cellDel").isPresent()) {
        deleted(cell);
      } else if (cell.getParentNode().getParentNode() instanceof Element control
          && SafeXml.is(control, "sdt")
          && SafeXml.is(cell.getParentNode(), "sdtContent")) {
        control(control, cell);
      } else {
        children(cell);
      }
      endBlocks();
      prose.close();
      column += Math.max(1, SafeXml.number(DocxStyles.value(cell, "tcPr", "gridSpan"), 1));
    }
    prose.close();
  }

  /** Returns the nearest elements of a name, which content controls and the like may wrap. */
  private static List<Element> inside(Element parent, String name) {
    List<Element> found = new ArrayList<>();
    for (Element child : SafeXml.children(parent)) {
      found.addAll(SafeXml.is(child, name) ? List.of(child) : inside(child, name));
    }
    return found;
  }

  private void run(Element run) {
    Look look = styles.ofRun(run);
    if (DocxStyles.isHidden(look, paragraph) || (onWhite && DocxStyles.isWhite(look, paragraph))) {
      prose.omit(FileTraces.HIDDEN, DocxParts.textOf(run));
      SafeXml.children(run).stream()
          .filter(child -> SafeXml.is(child, "fldChar") || SafeXml.is(child, "instrText"))
          .forEach(this::element);
      return;
    }
    String now =
        SafeXml.child(run, "rPr").stream()
            .flatMap(properties -> SafeXml.children(properties).stream())
            .filter(property -> !UNSEEN.contains(property.getLocalName()))
            .map(
                p -> p.getLocalName() + SafeXml.attribute(p, "val") + SafeXml.attribute(p, "ascii"))
            .collect(Collectors.joining(" "));
    if (!now.equals(formatting) && SafeXml.child(run, "t").isPresent()) {
      prose.boundary();
      formatting = now;
    }
    Set<Emphasis> outer = prose.emphasise(DocxStyles.emphasis(look));
    if (look.isCode()) {
      prose.locked(() -> children(run));
    } else {
      children(run);
    }
    prose.restore(outer);
  }

  private void text(Element node, String content) {
    if (!fields.takes(content)) {
      prose.literal(content, place(node, content.length()));
    }
  }

  private void lineBreak(Element node) {
    if (!fields.takes("\n")) {
      int at = place(node, 1);
      prose.lineBreak(at, at + 1);
    }
  }

  private int place(Element node, int length) {
    int at = offset;
    nodes.put(at, node);
    // The gap keeps the end of one node apart from the start of the next.
    offset += length + 1;
    return at;
  }

  private void sign(String sign) {
    if (!fields.takes(sign)) {
      prose.fixed(sign);
    }
  }

  private void symbol(Element symbol) {
    DocxSymbols.character(symbol)
        .ifPresentOrElse(
            shown -> prose.locked(() -> text(symbol, shown)),
            () -> {
              prose.boundary();
              prose.omit(
                  "symbol",
                  SafeXml.attribute(symbol, "font") + " " + SafeXml.attribute(symbol, "char"));
            });
  }

  private void equation(Element equation) {
    inEquation = true;
    prose.locked(() -> children(equation));
    inEquation = false;
  }

  private void link(Element link) {
    parts.link(link);
    links.put(link, parts.links(link));
    prose.locked(() -> children(link));
  }

  private void reference(Element reference) {
    if (!fields.takes("")) {
      String key = reference.getLocalName() + SafeXml.attribute(reference, "id");
      notes.putIfAbsent(key, notes.size() + 1);
      prose.reference(notes.getOrDefault(key, 0));
    }
  }

  /** Reads what a content control holds, unless that is a prompt or a copy of a property. */
  private void control(Element control, Element content) {
    prose.omit(
        "content control",
        DocxStyles.value(control, "sdtPr", "alias")
            + "\n"
            + DocxStyles.value(control, "sdtPr", "tag"));
    String binding =
        SafeXml.child(control, "sdtPr", "dataBinding")
            .map(b -> SafeXml.attribute(b, "xpath"))
            .orElse("");
    if (SafeXml.child(control, "sdtPr", "showingPlcHdr").isPresent()) {
      prose.omit("placeholder", DocxParts.textOf(content));
    } else if (BOUND_TO_WRITER.matcher(binding).find()) {
      FileTraces.author(prose, DocxParts.textOf(content));
    } else if (BOUND_TO_EMPLOYER.matcher(binding).find()) {
      prose.omit(FileTraces.PROPERTY, DocxParts.textOf(content));
    } else {
      children(content);
    }
  }

  private void drawing(Element drawing) {
    prose.boundary();
    List<Element> boxes = inside(drawing, "txbxContent");
    textBoxes.addAll(boxes);
    if (boxes.isEmpty() || !SafeXml.descendants(drawing, "blip").isEmpty()) {
      parts.picture(drawing);
    }
  }

  /** Reads one form of something that is saved in several. Only the last spells out an emoji. */
  private void alternatives(Element choices) {
    List<Element> forms = new ArrayList<>(SafeXml.children(choices));
    if (!forms.isEmpty()) {
      boolean emoji = SafeXml.child(forms.get(0), "symEx").isPresent();
      children(forms.remove(emoji ? forms.size() - 1 : 0));
      forms.stream().filter(form -> !SafeXml.descendants(form, "t").isEmpty()).forEach(copies::add);
    }
  }
}
