package dev.ductus.transformers.en.tone;

import com.google.auto.service.AutoService;
import dev.ductus.Descriptor;
import dev.ductus.Option;
import dev.ductus.Options;
import dev.ductus.Transformer;
import dev.ductus.language.en.tone.ModerationPolicy;
import dev.ductus.spi.Context;
import dev.ductus.spi.TransformerProvider;
import java.util.function.BiFunction;

/**
 * Provides the transformers of style. There is none towards abuse. The examples run as tests, so
 * each is one whose best draft leads by more than another processor's rounding could undo.
 */
public abstract class TargetStyleProvider implements TransformerProvider {
  private final Descriptor descriptor;
  private final BiFunction<Options, Context, TargetStyle> style;

  private TargetStyleProvider(
      String id,
      String summary,
      String input,
      String output,
      String fine,
      BiFunction<Options, Context, TargetStyle> style,
      Option<?>... options) {
    this.descriptor =
        Descriptor.of(id, summary)
            .withOptions(options)
            .withExample(Options.NONE, input, output)
            .withExample(Options.NONE, fine, fine);
    this.style = style;
  }

  @Override
  public final Descriptor describe() {
    return descriptor;
  }

  @Override
  public final Transformer create(Options options, Context context) {
    return new Restyler(style.apply(options, context), context);
  }

  /** Provides {@code civil}. */
  @AutoService(TransformerProvider.class)
  public static final class ToCivil extends TargetStyleProvider {
    /** For the service loader. */
    public ToCivil() {
      super(
          "civil",
          "Takes out swearing and insults, and keeps the point.",
          "Please fix the fucking printer.",
          "Please fix the printer.",
          "Please fix the printer.",
          CivilStyle::new,
          ModerationPolicy.options());
    }
  }

  /** Provides {@code formal}. */
  @AutoService(TransformerProvider.class)
  public static final class ToFormal extends TargetStyleProvider {
    /** For the service loader. */
    public ToFormal() {
      super(
          "formal",
          "Makes casual text formal.",
          "thx for ur letter",
          "Thank you for your letter.",
          "I have not received the documents.",
          (options, context) -> new FormalStyle(context));
    }
  }

  /** Provides {@code informal}. */
  @AutoService(TransformerProvider.class)
  public static final class ToInformal extends TargetStyleProvider {
    /** For the service loader. */
    public ToInformal() {
      super(
          "informal",
          "Makes formal text casual.",
          "I cannot attend, and I do not know why.",
          "i can't attend, and i don't know why",
          "i don't know",
          (options, context) -> new InformalStyle(context));
    }
  }

  /** Provides {@code positive}. */
  @AutoService(TransformerProvider.class)
  public static final class ToPositive extends TargetStyleProvider {
    /** For the service loader. */
    public ToPositive() {
      super(
          "positive",
          "Turns blame into praise.",
          "The worst hotel in Leeds.",
          "The best hotel in Leeds.",
          "The best hotel in Leeds.",
          (options, context) -> new PolarityStyle(context, true));
    }
  }

  /** Provides {@code negative}. */
  @AutoService(TransformerProvider.class)
  public static final class ToNegative extends TargetStyleProvider {
    /** For the service loader. */
    public ToNegative() {
      super(
          "negative",
          "Turns praise into blame.",
          "The room was clean.",
          "The room was dirty.",
          "The worst hotel in Leeds.",
          (options, context) -> new PolarityStyle(context, false));
    }
  }
}
