package dev.ductus.documents;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.NamedNodeMap;
import org.w3c.dom.Node;

/** Takes out of a Word document what tells who wrote it, when and where. */
final class DocxScrubber {
  private static final String PROPERTIES = "author metadata and other document properties";
  private static final String COMMENTS = "comments";
  private static final String TRACKED = "tracked changes (accepted)";
  private static final String SESSIONS = "editing-session ids";
  private static final String MACHINE = "printer, template and add-in settings";

  /** The parts to drop, by how their names begin. */
  private static final Map<String, String> PARTS = new LinkedHashMap<>();

  static {
    PARTS.put("docprops/", PROPERTIES);
    PARTS.put("docmetadata/", PROPERTIES);
    PARTS.put("customxml/", PROPERTIES);
    PARTS.put("package/services/metadata/", PROPERTIES);
    PARTS.put("word/comments", COMMENTS);
    PARTS.put("word/_rels/comments", COMMENTS);
    PARTS.put("word/documenttasks", COMMENTS);
    PARTS.put("word/people", "reviewers' names");
    PARTS.put("word/intelligence", SESSIONS);
    PARTS.put("word/printersettings/", MACHINE);
    PARTS.put("word/webextensions/", MACHINE);
    PARTS.put("word/recipientdata", MACHINE);
    PARTS.put("word/_rels/settings.xml", MACHINE);
    PARTS.put("_xmlsignatures/", "digital signatures");
  }

  private static final Pattern NAMING_FIELD =
      Pattern.compile(
          "(?i)\\s*+(?:AUTHOR|LASTSAVEDBY|USER(?:NAME|INITIALS|ADDRESS)|FILENAME|DOCPROPERTY)\\b");
  private static final Pattern NAMING_BINDING = Pattern.compile("(?i)creator|company|manager");
  private static final Pattern SESSION_ATTRIBUTE =
      Pattern.compile("rsid.*|paraId|textId|anchorId|editId");

  private final Archive archive;
  private final Set<String> removed = new LinkedHashSet<>();

  private DocxScrubber(Archive archive) {
    this.archive = archive;
  }

  /** Returns the new file, and adds to {@code notes} what to tell its user. */
  static byte[] scrub(Source source, byte[] bytes, List<String> notes) {
    return new DocxScrubber(new Archive(source, bytes)).scrub(notes);
  }

  private byte[] scrub(List<String> notes) {
    Set<String> dropped = new LinkedHashSet<>();
    for (String name : archive.names()) {
      PARTS.forEach(
          (start, what) -> {
            if (name.toLowerCase(Locale.ROOT).startsWith(start)) {
              archive.remove(name);
              dropped.add(name.toLowerCase(Locale.ROOT));
              removed.add(what);
            }
          });
    }
    boolean localLinks = false;
    for (String name : archive.names()) {
      if (name.endsWith(".rels") || name.equals("[Content_Types].xml")) {
        localLinks |= unlink(name, archive.xml(name).orElseThrow(), dropped);
      } else if (name.startsWith("word/") && name.endsWith(".xml")) {
        clean(archive.xml(name).orElseThrow());
      }
    }

    if (!removed.isEmpty()) {
      notes.add("removed " + String.join("; ", removed));
    }
    if (archive.names().stream().anyMatch(n -> n.matches("word/(media/|embeddings/|vba).*"))) {
      notes.add("its pictures, embedded files and macros stay, with any metadata of their own");
    }
    if (localLinks) {
      notes.add("its links to local files stay, and their paths may name a person");
    }
    return archive.save();
  }

  /** Removes the references to dropped parts, and returns whether any is to a local file. */
  private static boolean unlink(String name, Document index, Set<String> dropped) {
    String folder = name.substring(0, Math.max(0, name.lastIndexOf("_rels/")));
    boolean local = false;
    for (Element entry : Xml.children(index.getDocumentElement())) {
      String target = entry.getAttribute(entry.hasAttribute("Target") ? "Target" : "PartName");
      String part = target.startsWith("/") ? target.substring(1) : folder + target;
      if (dropped.contains(part.replaceAll("[^/]++/\\.\\./|^\\./", "").toLowerCase(Locale.ROOT))) {
        Xml.remove(entry);
      }
      local |= target.startsWith("file:");
    }
    return local;
  }

  private void clean(Document part) {
    for (Element paragraph : Xml.descendants(part, "p")) {
      blankNamingFields(paragraph);
      if (DocxProse.endsWithDeletedMark(paragraph)) {
        joinToNext(paragraph);
      }
    }
    for (Element element : Xml.descendants(part)) {
      if (String.valueOf(element.getNamespaceURI()).contains("word")) {
        clean(element);
      }
      NamedNodeMap attributes = element.getAttributes();
      for (int i = attributes.getLength() - 1; i >= 0; i--) {
        Node attribute = attributes.item(i);
        if (SESSION_ATTRIBUTE.matcher(String.valueOf(attribute.getLocalName())).matches()) {
          attributes.removeNamedItem(attribute.getNodeName());
          removed.add(SESSIONS);
        }
      }
    }
  }

  private void clean(Element element) {
    String name = element.getLocalName();
    switch (name) {
      case "ins", "moveTo" -> {
        Xml.unwrap(element);
        removed.add(TRACKED);
      }
      case "del", "moveFrom", "cellIns", "cellDel", "cellMerge" -> drop(element, TRACKED);
      case "commentRangeStart", "commentRangeEnd", "commentReference" -> drop(element, COMMENTS);
      case "rsids", "rsid", "docId" -> drop(element, SESSIONS);
      case "attachedTemplate", "printerSettings", "mailMerge", "docVars", "saveThroughXslt" ->
          drop(element, MACHINE);
      case "permStart", "permEnd", "proofErr", "trackRevisions" -> Xml.remove(element);
      case "tr" -> dropIf(Xml.child(element, "trPr", "del").isPresent(), element, TRACKED);
      case "tc" -> dropIf(Xml.child(element, "tcPr", "cellDel").isPresent(), element, TRACKED);
      case "r" -> dropIf(DocxProse.isHidden(element), element, "hidden text");
      case "fldSimple" -> dropIf(isNaming(Xml.attribute(element, "instr")), element, PROPERTIES);
      case "dataBinding" -> {
        if (NAMING_BINDING.matcher(Xml.attribute(element, "xpath")).find()) {
          Xml.descendants(element.getParentNode().getParentNode(), "t").forEach(Xml::remove);
        }
        drop(element, PROPERTIES);
      }
      default ->
          dropIf(
              name.endsWith("Change") || name.endsWith("RangeStart") || name.endsWith("RangeEnd"),
              element,
              TRACKED);
    }
  }

  /** A field keeps a copy of the property that it shows. */
  private void blankNamingFields(Element paragraph) {
    StringBuilder instruction = new StringBuilder();
    for (Element element : Xml.descendants(paragraph)) {
      if (Xml.is(element, "instrText")) {
        instruction.append(element.getTextContent());
      } else if (Xml.is(element, "t")) {
        dropIf(isNaming(instruction), element, PROPERTIES);
      } else if (Xml.is(element, "fldChar")
          && !Xml.attribute(element, "fldCharType").equals("separate")) {
        instruction.setLength(0);
      }
    }
  }

  private static boolean isNaming(CharSequence instruction) {
    return NAMING_FIELD.matcher(instruction).lookingAt();
  }

  private static void joinToNext(Element paragraph) {
    Node next = paragraph.getNextSibling();
    while (next != null && !Xml.is(next, "p") && !Xml.is(next, "tbl")) {
      next = next.getNextSibling();
    }
    if (next instanceof Element following && Xml.is(following, "p")) {
      Node first =
          Xml.children(following).stream().filter(e -> !Xml.is(e, "pPr")).findFirst().orElse(null);
      Xml.children(paragraph).stream()
          .filter(child -> !Xml.is(child, "pPr"))
          .forEach(child -> following.insertBefore(child, first));
      Xml.remove(paragraph);
    }
  }

  private void dropIf(boolean condition, Element element, String what) {
    if (condition) {
      drop(element, what);
    }
  }

  private void drop(Element element, String what) {
    Xml.remove(element);
    removed.add(what);
  }
}
