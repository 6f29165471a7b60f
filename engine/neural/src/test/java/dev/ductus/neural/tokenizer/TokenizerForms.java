package dev.ductus.neural.tokenizer;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ductus.models.tokens.Tokenizer;
import dev.ductus.neural.Oracle;
import dev.ductus.neural.store.ModelFiles;
import dev.ductus.neural.store.ModelStore;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** SmolLM2's tokenizer and the tiny ones, with the answers that make_tokenizers.py writes. */
final class TokenizerForms {
  static final String SMOL = "HuggingFaceTB/SmolLM2-135M-Instruct";
  private static final Map<String, ModelFiles> FILES = new ConcurrentHashMap<>();
  private static final Map<String, Tokenizer> LOADED = new ConcurrentHashMap<>();

  private TokenizerForms() {}

  static ModelFiles files(String form) {
    return form.equals(SMOL)
        ? FILES.computeIfAbsent(form, name -> ModelStore.of(Oracle.ONLINE).fetch(name))
        : ModelFiles.in(Oracle.FOLDER.resolve("tokenizers").resolve(form));
  }

  static Tokenizer tokenizer(String form) {
    return LOADED.computeIfAbsent(form, name -> SubwordTokenizer.read(files(name)));
  }

  static JsonNode answers(String form) {
    return Oracle.answers("tokenizers/answers").get(form);
  }
}
