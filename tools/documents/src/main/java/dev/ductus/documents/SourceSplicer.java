package dev.ductus.documents;

import dev.ductus.Change;
import dev.ductus.Reason;
import dev.ductus.Replacement;
import dev.ductus.Span;
import dev.ductus.documents.Enclosure.Purpose;
import dev.ductus.documents.Prose.Piece;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiFunction;

/** Makes edits of the prose in a textual file itself, and leaves all other characters alone. */
final class SourceSplicer {
  private final String file;
  private final Prose prose;
  private final TreeMap<Span, ProseEdit> edits = new TreeMap<>();
  private final List<SourcePatch> patches = new ArrayList<>();

  /** Replacements in the file, and the stretch of it that is reported as their change. */
  private record SourcePatch(Span extent, List<Replacement> parts, List<Reason> reasons) {}

  /** Takes how to spell new text in the place of a span of the file. */
  SourceSplicer(
      String file, Prose prose, List<ProseEdit> edits, BiFunction<String, Span, String> spelling) {
    this.file = file;
    this.prose = prose;
    for (ProseEdit edit : edits) {
      this.edits.put(edit.span(), edit);
      Span extent = prose.locate(edit.span());
      List<Replacement> parts = new ArrayList<>();
      for (Replacement part : prose.replace(edit.span(), edit.text())) {
        Span at = new Span(part.span().start(), Math.max(extent.end(), part.span().end()));
        parts.add(new Replacement(part.span(), spelling.apply(part.text(), at)));
      }
      Span whole = parts.stream().map(Replacement::span).reduce(extent, Span::union);
      patches.add(new SourcePatch(whole, parts, edit.reasons()));
    }
    prose.enclosures().forEach(this::mend);
  }

  /** Also takes out whatever of a plain text is not prose, and keeps one line end at the end. */
  SourceSplicer withoutOmissions(String lineEnd) {
    int inFile = 0;
    int inProse = 0;
    for (Piece piece : prose.pieces()) {
      String between = prose.text().substring(inProse, piece.start());
      omit(inFile, piece.from(), between.replace("\n", lineEnd));
      inFile = Math.max(inFile, piece.to());
      inProse = piece.end();
    }
    omit(inFile, file.length(), lineEnd);
    return this;
  }

  private void omit(int from, int to, String instead) {
    if (from < to && !file.substring(from, to).isBlank()) {
      patch(new Span(from, to), instead, List.of(AlignedOutput.CLEAN_COPY));
    }
  }

  SplicedText splice() {
    // HTML shows text that strays into a table before the table, not where the file has it.
    patches.sort(Comparator.comparing(SourcePatch::extent));
    StringBuilder text = new StringBuilder();
    List<Change> changes = new ArrayList<>();
    int done = 0;
    for (int i = 0; i < patches.size(); ) {
      Span extent = patches.get(i).extent();
      List<Replacement> parts = new ArrayList<>();
      Set<Reason> reasons = new LinkedHashSet<>();
      do {
        extent = extent.union(patches.get(i).extent());
        parts.addAll(patches.get(i).parts());
        reasons.addAll(patches.get(i).reasons());
        i++;
      } while (i < patches.size() && patches.get(i).extent().start() < extent.end());
      parts.sort(Comparator.comparing(Replacement::span));
      int start = text.append(file, done, extent.start()).length();
      done = extent.start();
      for (Replacement part : parts) {
        text.append(file, done, Math.max(done, part.span().start())).append(part.text());
        done = Math.max(done, part.span().end());
      }
      text.append(file, done, extent.end());
      done = extent.end();
      changes.add(new Change(extent, new Span(start, text.length()), List.copyOf(reasons)));
    }
    return new SplicedText(text.append(file, done, file.length()).toString(), changes);
  }

  /** Removes markup that the edits have emptied, or moves it up to the words that are left. */
  private void mend(Enclosure markup) {
    List<ProseEdit> inside = editsIn(markup.prose());
    if (inside.isEmpty()) {
      return;
    }
    List<Reason> reasons = inside.get(0).reasons();
    Span left = remainder(markup, inside);
    if (left.isEmpty() && inside.stream().noneMatch(edit -> fills(markup, edit))) {
      patch(markup.opening(), "", reasons);
      patch(markup.closing(), "", reasons);
    } else if (markup.purpose() == Purpose.LINK) {
      if (inside.stream().anyMatch(edit -> edit.isVisible(prose.text()))) {
        patch(markup.opening(), "", reasons);
        patch(markup.closing(), "", reasons);
      }
    } else if (markup.purpose() == Purpose.DELIMITERS && !left.isEmpty()) {
      Span whole = markup.prose();
      if (left.start() > whole.start()) {
        move(markup.opening(), prose.locate(new Span(whole.start(), left.start())).end(), reasons);
      }
      if (left.end() < whole.end()) {
        move(markup.closing(), prose.locate(new Span(left.end(), whole.end())).start(), reasons);
      }
    }
  }

  private List<ProseEdit> editsIn(Span span) {
    Span start = new Span(span.start(), span.start());
    Span before = edits.lowerKey(start);
    return edits
        .subMap(before == null ? start : before, true, new Span(span.end(), span.end()), true)
        .values()
        .stream()
        .filter(edit -> edit.span().overlaps(span))
        .toList();
  }

  /** Returns from the first to the last of the enclosed words that stay or are replaced inside. */
  private Span remainder(Enclosure markup, List<ProseEdit> inside) {
    int start = markup.prose().start();
    int end = markup.prose().end();
    for (ProseEdit edit : inside) {
      if (edit.span().start() > start || fills(markup, edit)) {
        break;
      }
      start = Math.min(end, Math.max(start, edit.span().end()));
      while (start < end && Character.isWhitespace(prose.text().charAt(start))) {
        start++;
      }
    }
    for (int i = inside.size() - 1; i >= 0; i--) {
      ProseEdit edit = inside.get(i);
      if (edit.span().end() < end || fills(markup, edit)) {
        break;
      }
      end = Math.max(start, Math.min(end, edit.span().start()));
      while (end > start && Character.isWhitespace(prose.text().charAt(end - 1))) {
        end--;
      }
    }
    return new Span(start, end);
  }

  private static boolean fills(Enclosure markup, ProseEdit edit) {
    return !edit.text().isBlank()
        && edit.span().start() >= markup.prose().start()
        && (markup.purpose() == Purpose.BLOCK || edit.span().end() <= markup.prose().end());
  }

  private void move(Span mark, int to, List<Reason> reasons) {
    patch(mark, "", reasons);
    patch(new Span(to, to), mark.of(file), reasons);
  }

  private void patch(Span span, String text, List<Reason> reasons) {
    if (!span.isEmpty() || !text.isEmpty()) {
      patches.add(new SourcePatch(span, List.of(new Replacement(span, text)), reasons));
    }
  }
}
