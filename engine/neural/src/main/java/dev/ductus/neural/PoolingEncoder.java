package dev.ductus.neural;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ductus.Embedding;
import dev.ductus.models.Network;
import dev.ductus.models.Precision;
import dev.ductus.models.SentenceEncoder;
import java.util.List;
import java.util.Locale;

/**
 * Embeds texts as sentence-transformers does: by the model's own pooling, dense layers and
 * normalisation, or else by the mean of its last hidden state.
 */
final class PoolingEncoder implements SentenceEncoder {
  private final Windowed windowed;
  private final boolean normalizes;
  private final boolean lowerCases;

  PoolingEncoder(OnnxModel model, Precision precision) {
    SentenceModules modules = new SentenceModules(model.files());
    JsonNode config = model.files().json("sentence_bert_config.json");
    Network network =
        model.isExport()
            ? model.export(
                modules.projects()
                    ? List.of("sentence_embedding")
                    : List.of("last_hidden_state", "token_embeddings", "sentence_embedding"),
                precision,
                (sequence, rows) -> new float[][] {Vectors.pool(rows, modules.pooling())})
            : model.network(
                ops -> modules.apply(ops, model.architecture().last(ops)),
                modules.weights(),
                precision);
    // Newer versions of sentence-transformers keep the length with the tokenizer.
    double usual =
        model.files().json("tokenizer_config.json").path("model_max_length").asDouble(1e9);
    int window = (int) Math.min(model.maxLength(), config.path("max_seq_length").asDouble(usual));
    this.windowed = new Windowed(model.tokenizer(), network, window);
    this.normalizes = modules.normalizes();
    this.lowerCases = config.path("do_lower_case").asBoolean();
  }

  @Override
  public List<Embedding> encode(List<String> texts) {
    List<String> cased =
        lowerCases ? texts.stream().map(text -> text.toLowerCase(Locale.ROOT)).toList() : texts;
    return windowed.mean(cased, vector -> vector).stream()
        .map(e -> normalizes ? Embedding.of(Vectors.unit(e.vector()), e.evidence()) : e)
        .toList();
  }
}
