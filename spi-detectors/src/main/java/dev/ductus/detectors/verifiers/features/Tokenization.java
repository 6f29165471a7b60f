package dev.ductus.detectors.verifiers.features;

import dev.ductus.Document;
import java.util.Locale;
import java.util.function.Function;

/**
 * How all the texts of one case are read.
 *
 * @param language the language, without a region
 * @param typed whether quotation marks, dashes and spaces count as they were typed
 */
public record Tokenization(Locale language, boolean typed)
    implements Function<String, TokenizedText> {
  @Override
  public TokenizedText apply(String source) {
    return new TokenizedText(source, this);
  }

  /** Returns a document's tokens, which it caches. */
  public TokenizedText of(Document document) {
    return document.view(this);
  }

  public int words(Document document) {
    return of(document).words;
  }

  public boolean isEnglish() {
    return language.equals(Locale.ENGLISH);
  }
}
