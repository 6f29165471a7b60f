package dev.ductus.detectors.verifiers.methods;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import com.google.common.hash.HashCode;
import com.google.common.hash.Hashing;
import dev.ductus.Author;
import dev.ductus.Document;
import dev.ductus.Embedding;
import dev.ductus.Encoder;
import dev.ductus.detectors.encoders.StyleProfile;
import dev.ductus.detectors.verifiers.features.AuthorSamples;
import java.util.ArrayList;
import java.util.List;

/** The cosine of the two sides' style vectors (Wegmann and others, 2022). */
public final class StyleEncoderMethod implements VerificationMethod {
  private final Encoder encoder;

  /** The problems of a batch share texts, and encoding is nearly all of the work. */
  private final Cache<HashCode, Embedding> encoded =
      CacheBuilder.newBuilder().maximumSize(10_000).build();

  public StyleEncoderMethod(Encoder encoder) {
    this.encoder = encoder;
  }

  @Override
  public Model model(AuthorSamples known, CandidateReference reference) {
    List<Embedding> parts = new ArrayList<>();
    known.author.documents().forEach(text -> parts.add(encode(text)));
    StyleProfile.embedding(Author.of(known.author.profile()), encoder).ifPresent(parts::add);
    Embedding pooled = Embedding.pool(parts);
    return questioned ->
        new RawScore(
            ReferenceKind.ALONE,
            pooled.cosine(questioned.memo.get(this, () -> encode(questioned.texts().get(0)))));
  }

  private Embedding encode(Document text) {
    HashCode key = Hashing.sha256().hashUnencodedChars(text.text());
    Embedding vector = encoded.getIfPresent(key);
    if (vector == null) {
      vector = encoder.encode(text);
      encoded.put(key, vector);
    }
    return vector;
  }

  @Override
  public int words(AuthorSamples known) {
    return known.author.profile().section(section()).isPresent()
        ? known.pooled().words
        : known.wordsInTexts();
  }

  @Override
  public String profileNeeds() {
    return "the section '" + section() + "'";
  }

  private String section() {
    return StyleProfile.sectionName(encoder.provenance().id());
  }

  @Override
  public boolean needsEnglish() {
    return true;
  }

  @Override
  public void preload() {
    encoder.preload();
  }
}
