package dev.ductus.documents;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;

/**
 * Finds a page's footnotes, as Word, LibreOffice, Google Docs and Markdown converters link them.
 */
final class HtmlNotes {
  private static final Pattern TARGET =
      Pattern.compile("(?i)#.{0,20}?(?:fn|ftn|edn|(?:foot|end)note).{0,80}");
  private static final Pattern MARK = Pattern.compile("\\[?(?:\\d{1,4}|[ivxl]{1,6}|[a-z*†‡])]?");

  private final Map<Element, Integer> references = new HashMap<>();
  private final Map<Element, Integer> notes = new HashMap<>();
  private final Set<String> waysBack = new HashSet<>();

  HtmlNotes(Element page) {
    Map<String, Element> targets = new HashMap<>();
    for (Element element : page.select("[id], a[name]")) {
      targets.putIfAbsent("#" + element.id(), element);
      targets.putIfAbsent("#" + element.attr("name"), element);
    }
    for (Element link : page.select("a[href^=#]")) {
      Element target = targets.get(link.attr("href"));
      if (target != null && !leadsBack(link) && isReference(link)) {
        add(link, target);
      }
    }
  }

  private static boolean isReference(Element link) {
    return link.attr("role").equals("doc-noteref")
        || (TARGET.matcher(link.attr("href")).matches() && MARK.matcher(link.text()).matches());
  }

  private void add(Element link, Element target) {
    Element note = target.closest("li, aside, div, p");
    Element parent = note == null ? null : note.parent();
    if (parent != null && parent.nameIs("div") && TARGET.matcher("#" + parent.id()).matches()) {
      // Such a division holds all of one note's paragraphs, unless it holds all of the notes.
      note = parent.id().matches(".*\\d") ? parent : note;
    }
    if (note != null && !link.parents().contains(note)) {
      notes.putIfAbsent(note, notes.size() + 1);
      references.put(link, note(note));
      for (Element named : new Element[] {link, link.parent()}) {
        if (named != null && named.is("a, sup")) {
          waysBack.add("#" + named.id());
          waysBack.add("#" + named.attr("name"));
        }
      }
      waysBack.remove("#");
    }
  }

  /** Returns the number of the note that an element refers to, or 0. */
  int reference(Element element) {
    return references.getOrDefault(element, 0);
  }

  /** Returns the number of the note that an element is, or 0. */
  int note(Element element) {
    return notes.getOrDefault(element, 0);
  }

  boolean areIn(Element element) {
    return !notes.isEmpty() && element.stream().anyMatch(notes::containsKey);
  }

  /** Returns whether an element links a note to its reference. */
  boolean leadsBack(Element element) {
    return element.nameIs("a")
        && (waysBack.contains(element.attr("href")) || element.attr("role").equals("doc-backlink"));
  }
}
