package dev.ductus.transformers.learnt;

import dev.ductus.BadInputException;
import dev.ductus.language.en.tone.Detokenizer;
import dev.ductus.models.Generator;
import dev.ductus.models.Model;
import dev.ductus.models.Precision;
import dev.ductus.models.WeightsFile;
import dev.ductus.models.tensor.Adapter;
import dev.ductus.spi.Context;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;

/** A user's model, set to write one style. */
public final class LearntDrafter {
  /** Under this probability of the target style, a sentence is plainly in the other. */
  private static final double LEAST_STYLE = 0.25;

  private record Decoded(Optional<LearntStyle> style) {}

  private final Generator generator;
  private final Optional<LearntStyle> style;
  private final StyleSide target;

  /**
   * Opens the folder that {@code train transfer} or {@code train rewriter} wrote.
   *
   * @throws BadInputException if it holds no model, or one that cannot write {@code target}
   */
  public LearntDrafter(Path folder, StyleSide target, Context context) {
    Path file = folder.resolve(Adapter.FILE);
    if (!Files.exists(file)) {
      throw new BadInputException(folder + ": holds no model; 'ductus train transfer' makes one");
    }
    String name = folder.toString();
    Adapter adapter = WeightsFile.at(name, file).adapter(context);
    this.style =
        context
            .shared(Decoded.class, name, () -> new Decoded(LearntStyle.in(adapter, name)))
            .style();
    if (style.isEmpty() && target == StyleSide.FROM) {
      throw new BadInputException(folder + ": was trained on pairs, and cannot be reversed");
    }
    this.target = target;
    this.generator = Model.load(context, adapter.base()).generator(adapter, Precision.INT8);
  }

  /** Returns each sentence's drafts, best first. One that is too long for the model has none. */
  public List<List<String>> draft(List<String> sentences) {
    List<String> plain = sentences.stream().map(this::plain).toList();
    Iterator<List<Generator.Output>> written =
        generator.generate(plain.stream().map(this::prompt).toList(), LearntStyle.BEAMS).iterator();
    List<List<String>> drafts = new ArrayList<>();
    for (String source : plain) {
      List<Generator.Output> beams = written.next();
      drafts.add(
          style
              .map(learnt -> learnt.rank(source, beams, target))
              .orElseGet(() -> beams.stream().map(Generator.Output::text).toList()));
    }
    return drafts;
  }

  /** Returns whether the model sees a sentence as typed, so that its case and spacing count. */
  public boolean seesExactly(String sentence) {
    return style.map(LearntStyle::cased).orElse(true)
        && plain(sentence).equals(sentence.replaceAll("\\s+", " "));
  }

  /** Returns whether the model's classifier, if it has one, finds a sentence in the other style. */
  public boolean fallsShort(String sentence) {
    return style
        .filter(learnt -> learnt.classifier().probability(plain(sentence), target) < LEAST_STYLE)
        .isPresent();
  }

  private String plain(String sentence) {
    return style
        .map(learnt -> learnt.plain(sentence))
        .orElseGet(() -> Detokenizer.natural(sentence));
  }

  private String prompt(String plain) {
    return style.isPresent() ? target.prompt(plain) : plain;
  }
}
