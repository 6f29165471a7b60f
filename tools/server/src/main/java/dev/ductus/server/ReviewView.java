package dev.ductus.server;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.util.RawValue;
import dev.ductus.Change;
import dev.ductus.Document;
import dev.ductus.Evidence;
import dev.ductus.Reason;
import dev.ductus.Span;
import dev.ductus.jobs.MaskReview;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * A review as the page draws it. Its blocks are the passages and what lies between them, and the
 * {@code text} of all their pieces is exactly the masked prose, so the page counts no offsets.
 */
final class ReviewView {
  /** These are in most sentences, so they are only listed, in the report. */
  private static final Set<String> DIFFUSE = Set.of("habit", "topic-word");

  private final Document prose;
  private final List<Change> changes;
  private final BitSet telling = new BitSet();
  private int drawn;
  private int inSource;
  private int inText;

  private ReviewView(MaskReview review) {
    prose = review.report().result().output();
    changes = prose.changes();
    for (Evidence item : notable(review.report().remaining())) {
      item.spans().forEach(span -> telling.set(span.start(), span.end()));
    }
  }

  static Answer of(String id, MaskReview review, List<String> warnings) {
    ObjectNode root = Json.object().put("id", id);
    ArrayNode blocks = root.putArray("blocks");
    ReviewView view = new ReviewView(review);
    List<MaskReview.Passage> passages = review.passages();
    for (int i = 0; i < passages.size(); i++) {
      MaskReview.Passage passage = passages.get(i);
      view.piecesUpTo(passage.place().start(), false, blocks.addObject());
      ObjectNode block = blocks.addObject().put("passage", i).put("chosen", passage.chosen());
      view.piecesUpTo(passage.place().end(), true, block);
      ArrayNode wordings = block.putArray("wordings");
      passage.wordings().forEach(wording -> pieces(wording, wordings.addArray()));
      ArrayNode remaining = block.putArray("remaining");
      for (Evidence item : notable(review.remainingIn(i))) {
        remaining.addObject().put("label", item.label()).put("description", item.description());
      }
    }
    if (!passages.isEmpty()) {
      view.piecesUpTo(view.prose.source().length(), true, blocks.addObject());
    }
    review.conventions().forEach(root.putArray("conventions")::add);
    warnings.forEach(root.putArray("warnings")::add);
    root.putRawValue("report", new RawValue(review.report().toJson()));
    return Answer.json(root.toString());
  }

  private static List<Evidence> notable(List<Evidence> remaining) {
    return remaining.stream().filter(item -> !DIFFUSE.contains(item.label())).toList();
  }

  /** A change goes whole to the block in which it starts. An insertion may also end a block. */
  private void piecesUpTo(int end, boolean takesLastInsertion, ObjectNode block) {
    ArrayNode pieces = block.putArray("pieces");
    for (; drawn < changes.size(); drawn++) {
      Change change = changes.get(drawn);
      if (change.source().start() >= end && !(takesLastInsertion && change.source().end() == end)) {
        break;
      }
      unchanged(change.source().start(), pieces);
      pieces
          .addObject()
          .put("text", change.target().of(prose.text()))
          .put("was", change.source().of(prose.source()))
          .put("why", why(change))
          .put("telling", !telling.get(change.target().start(), change.target().end()).isEmpty());
      inSource = change.source().end();
      inText = change.target().end();
    }
    unchanged(end, pieces);
  }

  private void unchanged(int sourceEnd, ArrayNode pieces) {
    int end = inText + Math.max(0, sourceEnd - inSource);
    inSource = Math.max(inSource, sourceEnd);
    while (inText < end) {
      boolean tells = telling.get(inText);
      int turn = tells ? telling.nextClearBit(inText) : telling.nextSetBit(inText);
      int stop = turn < 0 ? end : Math.min(end, turn);
      pieces.addObject().put("text", prose.text().substring(inText, stop)).put("telling", tells);
      inText = stop;
    }
  }

  private static void pieces(MaskReview.Wording wording, ArrayNode pieces) {
    int at = 0;
    for (Change change : wording.changes()) {
      Span words = change.target();
      pieces.addObject().put("text", wording.text().substring(at, words.start()));
      pieces.addObject().put("text", words.of(wording.text())).put("why", why(change));
      at = words.end();
    }
    pieces.addObject().put("text", wording.text().substring(at));
  }

  private static String why(Change change) {
    return change.reasons().stream().map(Reason::description).collect(Collectors.joining("; "));
  }
}
