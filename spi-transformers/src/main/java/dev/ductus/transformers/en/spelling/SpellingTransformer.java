package dev.ductus.transformers.en.spelling;

import dev.ductus.Document;
import dev.ductus.Edit;
import dev.ductus.Proposal;
import dev.ductus.Reason;
import dev.ductus.Span;
import dev.ductus.Transformer;
import dev.ductus.language.Words;
import dev.ductus.spi.Cancellation;
import dev.ductus.spi.Context;
import dev.ductus.stylometry.SpellingCorrector;
import dev.ductus.transformers.en.syntax.Casing;
import dev.ductus.transformers.en.syntax.EnglishTransformer;
import dev.ductus.transformers.en.syntax.FactLocks;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Corrects a misspelling wherever it stands, if its uses leave no doubt. It is no {@link
 * EnglishTransformer}, whose locks would take "Unfortunatly" for a name.
 */
record SpellingTransformer(Context context) implements Transformer {
  private static final Reason REASON = new Reason("spelling/correct", "Corrects a misspelling");

  /** No name ends like this, so such a word may be corrected where it opens a sentence. */
  private static final Pattern ADVERB = Pattern.compile(".{3,}(?:al|ful|[nt]t|[tsvr]e|ous)ly");

  private static final int USES_WEIGHED = 5;

  private record Use(Span span, String previous, String next) {}

  @Override
  public Proposal propose(Document input) {
    if (!context.analyzer().understands(input)) {
      return Proposal.refuse(EnglishTransformer.NOT_ENGLISH);
    }
    Document document = FactLocks.of(context).lockVerbatim(input);
    String text = document.text();
    Map<String, List<Use>> uses = new LinkedHashMap<>();
    Set<String> spared = new HashSet<>();
    for (Span sentence : context.analyzer().sentenceSpans(document)) {
      List<Span> spans =
          Words.spans(sentence.of(text)).stream().map(s -> s.shift(sentence.start())).toList();
      List<String> words = spans.stream().map(span -> Words.fold(span.of(text))).toList();
      for (int i = 0; i < spans.size(); i++) {
        String typed = spans.get(i).of(text);
        String word = words.get(i);
        boolean plain = typed.equals(word) || (i == 0 && typed.equals(Casing.capital(word)));
        if (plain && !(i > 0 && isBroken(text, spans.get(i - 1), spans.get(i)))) {
          String previous = i == 0 ? "." : words.get(i - 1);
          String next = i + 1 == words.size() ? "." : words.get(i + 1);
          uses.computeIfAbsent(word, unused -> new ArrayList<>())
              .add(new Use(spans.get(i), previous, next));
        } else {
          spared.add(word);
        }
      }
    }
    uses.keySet().removeAll(spared);
    List<Edit> edits = new ArrayList<>();
    uses.forEach((word, places) -> edits.addAll(correct(word, places, text)));
    return Proposal.of(Edit.compatible(edits.stream().filter(document::allows).toList()));
  }

  /** Whether two words are the halves of one, which a line's end divided. */
  private static boolean isBroken(String text, Span first, Span second) {
    return text.substring(first.end(), second.start()).matches("-\\s+");
  }

  private List<Edit> correct(String word, List<Use> uses, String text) {
    Cancellation.check();
    boolean mayBeName = uses.stream().noneMatch(use -> use.span().of(text).equals(word));
    SpellingCorrector corrector = SpellingCorrector.of(context);
    List<String> readings =
        uses.stream()
            .limit(USES_WEIGHED)
            .flatMap(use -> corrector.correction(use.previous(), word, use.next()).stream())
            .distinct()
            .toList();
    if (readings.size() != 1 || (mayBeName && !ADVERB.matcher(readings.get(0)).matches())) {
      return List.of();
    }
    return uses.stream()
        .map(Use::span)
        .map(span -> Edit.of(span, Casing.like(span.of(text), readings.get(0)), REASON))
        .toList();
  }

  @Override
  public void preload() {
    propose(Document.of("The tables are definately loaded now."));
  }
}
