package dev.ductus.documents;

import dev.ductus.documents.DocxStyles.Look;
import dev.ductus.documents.Outline.DivisionKind;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.w3c.dom.Element;

/** Gathers Word's paragraphs, each of which only names a list and a level, into nested lists. */
final class DocxLists {
  private static final int LEVELS = 9;

  private final ProseBuilder prose;
  private final Map<String, Element> formats = new HashMap<>();
  private final Map<String, Element> lists = new HashMap<>();
  private final Map<String, int[]> counts = new HashMap<>();
  private final Deque<ListLevel> open = new ArrayDeque<>();

  private record ListLevel(String list, int level, boolean numbered) {}

  DocxLists(ZipParts archive, ProseBuilder prose) {
    this.prose = prose;
    for (Element format : archive.elements("word/numbering.xml", "abstractNum")) {
      formats.put(SafeXml.attribute(format, "abstractNumId"), format);
    }
    for (Element list : archive.elements("word/numbering.xml", "num")) {
      lists.put(SafeXml.attribute(list, "numId"), list);
    }
  }

  /** Opens the item that a paragraph is, or ends all lists if it is none. */
  void place(Look paragraph) {
    String id = DocxStyles.value(paragraph.layout(), "numId");
    int level =
        Math.min(LEVELS - 1, SafeXml.number(DocxStyles.value(paragraph.layout(), "ilvl"), 0));
    Element list = lists.get(id);
    Element shared = list == null ? null : formats.get(DocxStyles.value(list, "abstractNumId"));
    Element override = list == null ? null : atLevel(list, "lvlOverride", level);
    Element definition = shared == null ? null : atLevel(shared, "lvl", level);
    String format = override == null ? "" : DocxStyles.value(override, "lvl", "numFmt");
    format =
        format.isEmpty() && definition != null ? DocxStyles.value(definition, "numFmt") : format;
    if (SafeXml.number(id, 0) == 0 || format.equals("none") || paragraph.heading() > 0) {
      end();
      return;
    }
    // The styles for deeper levels are lists of their own, each with one level.
    int depth =
        paragraph.names().stream()
            .filter(name -> name.matches("list (?:bullet|number) [2-5]"))
            .mapToInt(name -> name.charAt(name.length() - 1) - '1')
            .findFirst()
            .orElse(0);
    int[] next = counts.computeIfAbsent(id, key -> new int[LEVELS]);
    if (next[level] == 0) {
      String restart = override == null ? "" : DocxStyles.value(override, "startOverride");
      next[level] = SafeXml.number(restart, 1);
    }
    boolean numbered = !format.isEmpty() && !format.equals("bullet");
    item(new ListLevel(numbered ? id : "", Math.max(level, depth), numbered), next[level]++);
    Arrays.fill(next, level + 1, LEVELS, 0);
  }

  private void item(ListLevel place, int number) {
    while (!open.isEmpty()
        && open.element().level() >= place.level()
        && !open.element().equals(place)) {
      closeList();
    }
    if (place.equals(open.peek())) {
      prose.close();
    } else {
      open.push(place);
      prose.open(place.numbered() ? DivisionKind.NUMBERED : DivisionKind.BULLETS, number);
    }
    prose.open(DivisionKind.ITEM, 0);
  }

  void end() {
    while (!open.isEmpty()) {
      closeList();
    }
  }

  private void closeList() {
    open.pop();
    prose.close();
    prose.close();
  }

  private static @Nullable Element atLevel(Element parent, String name, int level) {
    return SafeXml.children(parent).stream()
        .filter(
            child ->
                SafeXml.is(child, name)
                    && SafeXml.number(SafeXml.attribute(child, "ilvl"), 0) == level)
        .findFirst()
        .orElse(null);
  }
}
