package dev.ductus.detectors.verifiers.features;

import dev.ductus.Author;
import dev.ductus.Document;
import dev.ductus.Profile;
import dev.ductus.language.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** An {@link Author} as the methods need them: pooled, or in pieces. */
public final class AuthorSamples {
  /** A shorter text is too noisy to stand alone, and joins the next. */
  private static final int SHORTEST_PIECE = 150;

  private static final int SHORTEST_CUT = 400;
  private static final int SHORTEST_FOREIGN_CUT = 180;
  private static final int ENOUGH_PIECES = 4;

  public final Author author;
  public final Tokenization tokenization;
  public final MemoTable memo = new MemoTable();
  private final Optional<WritingSample> stored;
  private final List<Document> counted;

  public AuthorSamples(Author author, Tokenization tokenization) {
    this.author = author;
    this.tokenization = tokenization;
    this.stored = FeatureCountProfiler.read(author.profile(), tokenization);
    // The section already counts the texts that a profile keeps as samples.
    this.counted = stored.isPresent() ? author.documents() : texts();
  }

  public List<Document> texts() {
    return memo.get("texts", author::texts);
  }

  public List<TokenizedText> tokenized() {
    return texts().stream().map(tokenization::of).toList();
  }

  public int wordsInTexts() {
    return texts().stream().mapToInt(tokenization::words).sum();
  }

  public boolean hasProfile() {
    return !author.profile().equals(Profile.EMPTY);
  }

  public WritingSample pooled() {
    return memo.get(
        "pooled",
        () ->
            stored
                .map(s -> s.plus(WritingSample.of(counted, tokenization)))
                .orElseGet(() -> WritingSample.of(counted, tokenization)));
  }

  /** Returns the texts as they are, with short ones joined, in at most {@code most} pieces. */
  public List<WritingSample> whole(int most) {
    return pieces(counted, most);
  }

  /** Returns pieces to learn from: as {@link #whole}, but a few long texts are cut up. */
  public List<WritingSample> pieces(int most) {
    if (counted.size() >= ENOUGH_PIECES || most == 1) {
      return whole(most);
    }
    // Outside English a few candidates' own pieces must give the scale, so more are needed.
    int shortest = tokenization.isEnglish() ? SHORTEST_CUT : SHORTEST_FOREIGN_CUT;
    int size = Math.max(shortest, pooled().words / (ENOUGH_PIECES + counted.size()));
    List<Document> parts =
        memo.get("cut", () -> counted.stream().flatMap(text -> cut(text, size).stream()).toList());
    return pieces(parts, most);
  }

  private List<WritingSample> pieces(List<Document> texts, int most) {
    int room = most - (stored.isPresent() ? 1 : 0);
    int shortest = Math.max(SHORTEST_PIECE, pooled().words / Math.max(1, room));
    List<List<Document>> groups = new ArrayList<>();
    int words = shortest;
    for (Document text : texts) {
      if (words >= shortest && groups.size() < Math.max(1, room)) {
        groups.add(new ArrayList<>());
        words = 0;
      }
      groups.get(groups.size() - 1).add(text);
      words += tokenization.words(text);
    }
    if (words < SHORTEST_PIECE && groups.size() > 1) {
      groups.get(groups.size() - 2).addAll(groups.remove(groups.size() - 1));
    }
    if (most == 1 || groups.size() + (stored.isPresent() ? 1 : 0) <= 1) {
      return List.of(pooled());
    }
    List<WritingSample> pieces = new ArrayList<>();
    groups.forEach(
        group -> pieces.add(memo.get(group, () -> WritingSample.of(group, tokenization))));
    stored.ifPresent(pieces::add);
    return pieces;
  }

  private List<Document> cut(Document document, int size) {
    int parts = tokenization.words(document) / size;
    if (parts < 2) {
      return List.of(document);
    }
    // Typography must not move a cut, unless it counts.
    String text =
        tokenization.typed() ? document.text() : new String(tokenization.of(document).text);
    List<Document> pieces = new ArrayList<>();
    for (int part = 1, start = 0; part <= parts; part++) {
      int end = Math.max(start, (int) ((long) text.length() * part / parts));
      while (end < text.length()
          && !Character.isWhitespace(text.charAt(end))
          && !Words.isUnspaced(text.charAt(end))) {
        end++;
      }
      pieces.add(Document.of(text.substring(start, end)));
      start = end;
    }
    return pieces;
  }
}
