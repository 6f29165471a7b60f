package dev.ductus.models;

import dev.ductus.BadInputException;
import dev.ductus.Operators;
import dev.ductus.Settings;
import dev.ductus.UnavailableException;
import dev.ductus.models.graph.Architecture;
import dev.ductus.models.graph.Blueprint;
import dev.ductus.models.tensor.Adapter;
import dev.ductus.models.tensor.Weights;
import dev.ductus.models.tokens.ChatTemplate;
import dev.ductus.models.tokens.Tokenizer;
import dev.ductus.spi.Context;
import java.nio.file.Path;
import java.util.ServiceLoader;

/**
 * A pretrained model: its tokenizer, architecture and weights. It makes each encoder, classifier
 * and generator once, and all share its weights and close with it. It and they are thread-safe.
 * Give them many texts at once: on a processor, no result depends on its batch or on the threads.
 *
 * <p>Asking for a part that the model lacks, or with an adapter that was trained on another base,
 * is a {@link BadInputException}.
 */
public interface Model extends AutoCloseable {
  /**
   * Returns the toolkit's one copy of a model, and records it in the operator's provenance. The
   * toolkit closes it.
   *
   * @param kit a toolkit, or an operator's context
   * @param name a name on the hub, or a folder
   * @throws UnavailableException if its files, a runtime or the device are not to be had
   * @throws BadInputException if it is malformed, or of an unknown kind
   */
  static Model load(Operators kit, String name) {
    Model model =
        kit.shared(ModelRuntime.class, "", () -> runtime(name, kit.settings())).load(kit, name);
    if (kit instanceof Context context) {
      context.recordModel(model.name(), model.sha256());
    }
    return model;
  }

  /** Loads a model as {@link #load} does, but outside any toolkit. The caller closes it. */
  static Model open(String name, Settings settings) {
    return runtime(name, settings).open(name, settings);
  }

  private static ModelRuntime runtime(String name, Settings settings) {
    if (settings.classic()) {
      throw new UnavailableException("The settings allow only classic paths, and no model");
    }
    String lack = "The model " + name + " needs the jar dev.ductus:ductus-neural";
    return ServiceLoader.load(ModelRuntime.class, ModelRuntime.class.getClassLoader())
        .findFirst()
        .orElseThrow(() -> new UnavailableException(lack));
  }

  /** Returns the full name on the hub, or the folder as it was given. */
  String name();

  /** Returns the SHA-256 of the file of weights. */
  String sha256();

  /** Returns where its files are. */
  Path folder();

  /** Returns whether it is an ONNX export, which has no architecture or weights to build on. */
  boolean isExport();

  /** Returns whether it runs on a GPU. */
  boolean onCuda();

  /** Returns the most tokens in a sequence, markers included. */
  int maxLength();

  Tokenizer tokenizer();

  /** Returns how a chat model wants its turns laid out. */
  ChatTemplate chatTemplate();

  Architecture architecture();

  Weights weights();

  SentenceEncoder encoder(Precision precision);

  /** Returns the classifier that an adapter holds or, for {@link Adapter#NONE}, the model's own. */
  TextClassifier classifier(Adapter adapter, Precision precision);

  TokenClassifier tokenClassifier(Precision precision);

  MaskedWords maskedWords(Precision precision);

  Generator generator(Adapter adapter, Precision precision);

  /** Returns the chat model, which runs on the processor. Half precision means full here. */
  LanguageModel languageModel(Adapter adapter, Precision precision);

  /** Makes a new network of these weights with an adapter's on top. That is slow, so keep it. */
  Network network(Blueprint blueprint, Adapter adapter, Precision precision);

  /** Waits for the batches in progress. Calls then throw {@link IllegalStateException}. */
  @Override
  void close();
}
