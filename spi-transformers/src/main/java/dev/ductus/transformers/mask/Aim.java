package dev.ductus.transformers.mask;

import dev.ductus.Author;
import dev.ductus.Document;
import dev.ductus.Edit;
import dev.ductus.Operators;
import dev.ductus.Score;
import dev.ductus.stylometry.Background;
import dev.ductus.stylometry.Fingerprint;
import dev.ductus.stylometry.StyleRatio;
import dev.ductus.stylometry.Trait;
import dev.ductus.transformers.syntax.Window;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What is known of the author, and so how much each edit hides them. */
final class Aim {
  /** With fewer known words than this, chance is hard to tell from habit. */
  private static final int FEW_WORDS = 500;

  /** Each attacker's say in a gain, where the style ratio's is 1. */
  private static final double ATTACKER_WEIGHT = 0.4;

  private final Operators kit;
  private final Author author;
  private final Adversaries adversaries;
  private final Optional<StyleRatio> ratio;
  private final List<String> notes;
  private final List<String> warnings;

  private Aim(Operators kit, Author author, Adversaries unfitted, List<String> notes) {
    this.kit = kit;
    this.author = author;
    Fingerprint known = Fingerprint.of(author, kit.analyzer());
    double words = known.total(Trait.WORDS);
    this.adversaries = words > 0 ? unfitted.fit(author) : unfitted;
    this.ratio =
        words > 0 ? Optional.of(StyleRatio.of(known, Background.of(kit))) : Optional.empty();
    this.notes = notes;
    this.warnings = new ArrayList<>(notes);
    if (words == 0) {
      warnings.add(
          "With no known texts, the habits come from this text alone: it protects less, and the"
              + " risk cannot be measured");
    } else if (words < FEW_WORDS) {
      warnings.add("The known texts have under " + FEW_WORDS + " words: more would protect better");
    }
  }

  static Aim at(Author author, Adversaries adversaries, Operators kit) {
    List<Document> english =
        author.documents().stream().filter(kit.analyzer()::understands).toList();
    int foreign = author.documents().size() - english.size();
    return new Aim(
        kit,
        new Author(english, author.profile()),
        adversaries,
        foreign == 0
            ? List.of()
            : List.of("Known texts passed over because they do not look like English: " + foreign));
  }

  /** A text that is among its own known texts would always seem exposed. */
  Aim excluding(Document document) {
    String text = document.text().strip();
    List<Document> others =
        author.documents().stream().filter(known -> !known.text().strip().equals(text)).toList();
    return others.size() == author.documents().size()
        ? this
        : new Aim(
            kit,
            new Author(others, author.profile()),
            adversaries,
            Stream.concat(
                    notes.stream(),
                    Stream.of(
                        "The text itself was among the known texts, and was passed over there"))
                .toList());
  }

  Author author() {
    return author;
  }

  List<String> warnings() {
    return List.copyOf(warnings);
  }

  /** Returns each edit's gain, in the style ratio's nats. */
  double[] gains(Document document, List<Edit> edits) {
    StyleRatio style =
        ratio.orElseGet(
            () ->
                StyleRatio.ofTextItself(
                    Fingerprint.of(document, kit.analyzer()), Background.of(kit)));
    double[] gains =
        edits.stream()
            .map(edit -> Window.around(document.text(), edit))
            .mapToDouble(window -> style.score(window.before()) - style.score(window.after()))
            .toArray();
    double scale = spread(gains);
    for (double[] more :
        ratio.isPresent() ? adversaries.gains(document, edits) : List.<double[]>of()) {
      double weight = spread(more) > 0 ? ATTACKER_WEIGHT * scale / spread(more) : 0;
      Arrays.setAll(gains, i -> gains[i] + weight * more[i]);
    }
    return gains;
  }

  private static double spread(double[] values) {
    return Arrays.stream(values).map(Math::abs).average().orElse(0);
  }

  Score risk(Document document) {
    return ratio.isPresent()
        ? adversaries.risk(document)
        : Score.abstain("There are no known texts to compare with");
  }
}
