package dev.ductus.documents;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.w3c.dom.Element;

/**
 * Follows Word's fields, which nest and may span paragraphs. A field has a code, which is never
 * prose, and a result, which is locked prose unless it is a generated list or a property's copy.
 */
final class DocxFields {
  private static final Pattern LINK =
      Pattern.compile("(?is)\\s*+HYPERLINK\\s++(?:\"([^\"]*+)\")?+(.*+)");
  private static final Pattern WRITER =
      Pattern.compile(
          "(?i)\\s*+(?:DOCPROPERTY\\s++\"?)?(?:AUTHOR|LASTSAVEDBY|USERNAME|USERADDRESS)\\b");
  private static final Pattern PROPERTY =
      Pattern.compile("(?i)\\s*+(?:USERINITIALS|FILENAME|TEMPLATE|DOCPROPERTY|INFO)\\b");
  private static final Pattern CONTENTS = Pattern.compile("(?i)\\s*+(?:TOC|TOA|INDEX)\\b");
  private static final Pattern BIBLIOGRAPHY =
      Pattern.compile(
          "(?i)\\s*+(?:BIBLIOGRAPHY|ADDIN\\s++(?:ZOTERO_BIBL|EN\\.REFLIST|\\V{0,40}?BIBLIOGRAPHY))");

  private final ProseBuilder prose;
  private final Deque<OpenField> open = new ArrayDeque<>();
  private final Set<Element> ended = Collections.newSetFromMap(new IdentityHashMap<>());

  private @Nullable StringBuilder aside;

  private static final class OpenField {
    final StringBuilder code = new StringBuilder();
    final StringBuilder result = new StringBuilder();
    final boolean ends;
    boolean inResult;
    String omittedAs = "";

    /** Where text goes in place of the prose, for this field's sake or an outer one's. */
    @Nullable StringBuilder sink;

    OpenField(boolean ends) {
      this.ends = ends;
    }
  }

  DocxFields(ProseBuilder prose) {
    this.prose = prose;
  }

  /** Finds the fields of a part that have an end. One that has none must not take all the rest. */
  void survey(Element part) {
    Deque<Element> begun = new ArrayDeque<>();
    for (Element edge : SafeXml.descendants(part, "fldChar")) {
      String type = SafeXml.attribute(edge, "fldCharType");
      if (type.equals("begin")) {
        begun.push(edge);
      } else if (type.equals("end") && !begun.isEmpty()) {
        ended.add(begun.pop());
      }
    }
  }

  void edge(Element edge) {
    switch (SafeXml.attribute(edge, "fldCharType")) {
      case "begin" -> begin(ended.contains(edge));
      case "separate" -> separate();
      default -> end();
    }
  }

  /** Reads a field that is one element. */
  void simple(String code, Runnable result) {
    begin(true);
    code(code);
    separate();
    result.run();
    end();
  }

  /** Leaves out a paragraph's text, but follows the fields that begin or end in it. */
  void leaveOut(String kind, Runnable content) {
    StringBuilder text = new StringBuilder();
    aside = text;
    content.run();
    aside = null;
    prose.omit(kind, text.toString());
  }

  void code(String code) {
    if (!open.isEmpty()) {
      open.element().code.append(code);
    }
  }

  /** Takes text if it is not prose, and returns whether it did. */
  boolean takes(String text) {
    StringBuilder sink =
        open.isEmpty() || open.element().sink == null ? aside : open.element().sink;
    if (sink != null) {
      sink.append(text);
    }
    return sink != null;
  }

  void endParagraph() {
    while (!open.isEmpty() && !open.element().ends) {
      end();
    }
    takes("\n");
  }

  void endAll() {
    while (!open.isEmpty()) {
      end();
    }
  }

  private void begin(boolean ends) {
    OpenField field = new OpenField(ends);
    field.sink = field.code;
    open.push(field);
    prose.lock();
  }

  private void separate() {
    if (open.isEmpty() || open.element().inResult) {
      return;
    }
    OpenField field = open.pop();
    field.inResult = true;
    field.omittedAs = kindOfResult(field.code);
    field.sink = field.omittedAs.isEmpty() ? null : field.result;
    if (!open.isEmpty() && open.element().sink != null) {
      field.sink = open.element().sink;
    }
    open.push(field);
  }

  private static String kindOfResult(CharSequence code) {
    if (WRITER.matcher(code).lookingAt() || PROPERTY.matcher(code).lookingAt()) {
      return FileTraces.PROPERTY;
    }
    if (BIBLIOGRAPHY.matcher(code).lookingAt()) {
      return FileTraces.BIBLIOGRAPHY;
    }
    return CONTENTS.matcher(code).lookingAt() ? FileTraces.CONTENTS : "";
  }

  private void end() {
    OpenField field = open.poll();
    if (field == null) {
      return;
    }
    prose.unlock();
    Matcher link = LINK.matcher(field.code);
    if (link.matches()) {
      String target = link.group(1) == null ? "" : link.group(1);
      FileTraces.withPaths(prose, FileTraces.LINK_TARGET, target, link.group(2));
    } else {
      FileTraces.withPaths(prose, "field code", field.code.toString());
    }
    if (WRITER.matcher(field.code).lookingAt()) {
      FileTraces.author(prose, field.result.toString());
    } else if (field.omittedAs.equals(FileTraces.PROPERTY)) {
      FileTraces.withPaths(prose, field.omittedAs, field.result.toString());
    } else {
      prose.omit(field.omittedAs, field.result.toString());
    }
  }
}
