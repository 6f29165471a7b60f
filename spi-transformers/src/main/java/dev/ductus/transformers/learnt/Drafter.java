package dev.ductus.transformers.learnt;

import dev.ductus.BadInputException;
import dev.ductus.language.tone.Detokenizer;
import dev.ductus.neural.Generator;
import dev.ductus.neural.Model;
import dev.ductus.neural.Precision;
import dev.ductus.neural.tensor.Adapter;
import dev.ductus.spi.Context;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;

/** A user's model, set to write one style. It needs the optional neural module. */
public final class Drafter {
  /** Under this probability of the target style, a sentence is plainly in the other. */
  private static final double LEAST_STYLE = 0.25;

  private final Model base;
  private final Generator generator;
  private final Optional<LearntStyle> style;
  private final Side target;

  /**
   * Opens the folder that {@code train transfer} or {@code train rewriter} wrote.
   *
   * @throws BadInputException if it holds no model, or one that cannot write {@code target}
   */
  public Drafter(Path folder, Side target, Context context) {
    Path file = folder.resolve(Adapter.FILE);
    if (!Files.exists(file)) {
      throw new BadInputException(folder + ": holds no model; 'ductus train transfer' makes one");
    }
    String name = folder.toString();
    Adapter adapter = context.shared(Adapter.class, name, () -> Adapter.read(file));
    this.style = LearntStyle.in(adapter, name);
    if (style.isEmpty() && target == Side.FROM) {
      throw new BadInputException(folder + ": was trained on pairs, and cannot be reversed");
    }
    Model model = Model.load(context, adapter.base());
    context.recordModel(name, adapter.sha256());
    this.base = model;
    this.target = target;
    this.generator =
        context.shared(Generator.class, name, () -> new Generator(model, adapter, Precision.INT8));
  }

  /** Returns each sentence's drafts, best first. One that is too long for the model has none. */
  public List<List<String>> draft(List<String> sentences) {
    List<String> plain = sentences.stream().map(this::plain).toList();
    Iterator<List<Generator.Output>> written =
        generator
            .generate(
                plain.stream().filter(this::fits).map(this::prompt).toList(), LearntStyle.BEAMS)
            .iterator();
    List<List<String>> drafts = new ArrayList<>();
    for (String source : plain) {
      List<Generator.Output> beams = fits(source) ? written.next() : List.of();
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

  private boolean fits(String plain) {
    return base.tokenizer().encode(prompt(plain)).size() < base.maxLength();
  }
}
