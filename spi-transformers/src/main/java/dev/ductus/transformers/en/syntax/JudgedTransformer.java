package dev.ductus.transformers.en.syntax;

import dev.ductus.Document;
import dev.ductus.Edit;
import dev.ductus.spi.Context;
import java.util.Comparator;
import java.util.List;

/** A transformer whose edits a masked language model judges. Used alone, it makes the surest. */
public abstract class JudgedTransformer extends EnglishTransformer {
  /** The model's name, or its folder. */
  protected final String model;

  /** The confidence below which an edit is not offered. */
  protected final double leastConfidence;

  /** Creates one. */
  protected JudgedTransformer(Context context, String model, double leastConfidence) {
    super(context);
    this.model = model;
    this.leastConfidence = leastConfidence;
  }

  @Override
  protected final List<Edit> choose(Document document, List<Edit> alternatives) {
    Comparator<Edit> surest = Comparator.comparingDouble(Edit::confidence).reversed();
    return Edit.compatible(
        EditSpacing.apart(document.text(), alternatives.stream().sorted(surest).toList()));
  }
}
