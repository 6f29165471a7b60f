package dev.ductus.transformers.en.rules;

import com.google.auto.service.AutoService;
import dev.ductus.Descriptor;
import dev.ductus.Options;
import dev.ductus.Transformer;
import dev.ductus.spi.Context;
import dev.ductus.spi.TransformerProvider;

/** Provides the transformers that are rule files. Each file is named after its id. */
public abstract class RuleProvider implements TransformerProvider {
  private final Descriptor descriptor;

  private RuleProvider(String id, String summary, String input, String output) {
    descriptor =
        Descriptor.of(id, summary).keepingMeaning().withExample(Options.NONE, input, output);
  }

  @Override
  public final Descriptor describe() {
    return descriptor;
  }

  @Override
  public final Transformer create(Options options, Context context) {
    return new RuleTransformer(descriptor.id(), context);
  }

  /** Provides {@code phrases}. */
  @AutoService(TransformerProvider.class)
  public static final class Phrases extends RuleProvider {
    /** For the service loader. */
    public Phrases() {
      super(
          "phrases",
          "Swaps connectives, function words, relatives and fixed phrases.",
          "We left although it rained.",
          "We left though it rained.");
    }
  }

  /** Provides {@code vocabulary}. */
  @AutoService(TransformerProvider.class)
  public static final class Vocabulary extends RuleProvider {
    /** For the service loader. */
    public Vocabulary() {
      super(
          "vocabulary",
          "Swaps adjectives, verbs and nouns within lists of close synonyms.",
          "It was a huge task.",
          "It was an enormous task.");
    }
  }

  /** Provides {@code phrasal}. */
  @AutoService(TransformerProvider.class)
  public static final class Phrasal extends RuleProvider {
    /** For the service loader. */
    public Phrasal() {
      super(
          "phrasal",
          "Swaps phrasal verbs and single verbs.",
          "She put off the meeting.",
          "She postponed the meeting.");
    }
  }

  /** Provides {@code fillers}. */
  @AutoService(TransformerProvider.class)
  public static final class Fillers extends RuleProvider {
    /** For the service loader. */
    public Fillers() {
      super(
          "fillers",
          "Adds or drops words that only link or stress.",
          "It also saves money.",
          "It saves money.");
    }
  }

  /** Provides {@code optional-that}. */
  @AutoService(TransformerProvider.class)
  public static final class That extends RuleProvider {
    /** For the service loader. */
    public That() {
      super(
          "optional-that",
          "Adds or drops an optional 'that'.",
          "I think that she left.",
          "I think she left.");
    }
  }

  /** Provides {@code commas}. */
  @AutoService(TransformerProvider.class)
  public static final class Commas extends RuleProvider {
    /** For the service loader. */
    public Commas() {
      super(
          "commas",
          "Adds or drops optional commas.",
          "We sell tea, milk and bread.",
          "We sell tea, milk, and bread.");
    }
  }

  /** Provides {@code relatives}. */
  @AutoService(TransformerProvider.class)
  public static final class Relatives extends RuleProvider {
    /** For the service loader. */
    public Relatives() {
      super(
          "relatives",
          "Reduces relative clauses, or spells them out.",
          "He read the letters that were sent to him.",
          "He read the letters sent to him.");
    }
  }

  /** Provides {@code word-order}. */
  @AutoService(TransformerProvider.class)
  public static final class Order extends RuleProvider {
    /** For the service loader. */
    public Order() {
      super(
          "word-order",
          "Moves clauses and adverbs.",
          "If it rains, we will stay at home.",
          "We will stay at home if it rains.");
    }
  }

  /** Provides {@code voice}. */
  @AutoService(TransformerProvider.class)
  public static final class Voice extends RuleProvider {
    /** For the service loader. */
    public Voice() {
      super(
          "voice",
          "Turns simple clauses from active to passive, or back.",
          "The plan was rejected by the committee.",
          "The committee rejected the plan.");
    }
  }

  /** Provides {@code possessives}. */
  @AutoService(TransformerProvider.class)
  public static final class Possessives extends RuleProvider {
    /** For the service loader. */
    public Possessives() {
      super(
          "possessives",
          "Swaps the possessive and 'of'.",
          "We admire the city's history.",
          "We admire the history of the city.");
    }
  }
}
