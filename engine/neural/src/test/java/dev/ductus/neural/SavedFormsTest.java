package dev.ductus.neural;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import ai.onnx.proto.OnnxMl.ModelProto;
import ai.onnx.proto.OnnxMl.TensorProto;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ductus.Embedding;
import dev.ductus.Settings;
import dev.ductus.models.Model;
import dev.ductus.models.Precision;
import dev.ductus.models.tensor.Adapter;
import dev.ductus.models.tensor.Safetensors;
import dev.ductus.models.tensor.Weight;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Other forms in which Python's libraries save the tiny checkpoints. */
class SavedFormsTest {
  private static final String TEXT = "The river rose.";

  @TempDir Path temporary;

  private Path copy(String tiny) throws IOException {
    Path from = Oracle.FOLDER.resolve(tiny);
    Path to = temporary.resolve(tiny);
    try (Stream<Path> files = Files.walk(from)) {
      for (Path file : files.toList()) {
        Files.copy(file, to.resolve(from.relativize(file)));
      }
    }
    return to;
  }

  private static Embedding embed(Path folder, String text) {
    try (Model model = Model.open(folder.toString(), Settings.defaults())) {
      return model.encoder(Precision.FULL).encode(List.of(text)).get(0);
    }
  }

  private static double score(Path folder) {
    try (Model model = Model.open(folder.toString(), Settings.defaults())) {
      return model
          .generator(Adapter.NONE, Precision.FULL)
          .score(List.of(TEXT), List.of(List.of("It rose.")))
          .get(0)[0];
    }
  }

  @Test
  void anUnscaledT5WithItsOwnOutputTableIsReadThoughItsConfigSaysTied() throws IOException {
    Path folder = copy("t5");
    ObjectMapper json = new ObjectMapper();
    ObjectNode config = (ObjectNode) json.readTree(folder.resolve("config.json").toFile());
    json.writeValue(
        folder.resolve("config.json").toFile(), config.put("scale_decoder_outputs", false));
    // With the scale moved into the table, it is the same model.
    Map<String, Weight> tensors =
        new HashMap<>(Safetensors.read(Oracle.FOLDER.resolve("t5/model.safetensors")).tensors());
    Weight shared = tensors.get("shared.weight");
    float[] table = shared.floats();
    for (int i = 0; i < table.length; i++) {
      table[i] /= 4;
    }
    tensors.put("lm_head.weight", Weight.of(table, shared.shape()));
    new Safetensors(tensors, Map.of()).write(folder.resolve("model.safetensors"));
    assertThat(score(folder)).isCloseTo(score(Oracle.FOLDER.resolve("t5")), within(1e-4));
  }

  @Test
  void anExportFindsItsExternalDataAmongTheLinksOfPythonsCache() throws IOException {
    Path folder = copy("onnx-encoder");
    ModelProto.Builder model =
        ModelProto.parseFrom(Files.readAllBytes(folder.resolve("model.onnx"))).toBuilder();
    ByteArrayOutputStream data = new ByteArrayOutputStream();
    for (TensorProto.Builder tensor : model.getGraphBuilder().getInitializerBuilderList()) {
      if (tensor.getRawData().size() > 512) {
        tensor.addExternalDataBuilder().setKey("location").setValue("model.onnx_data");
        tensor.addExternalDataBuilder().setKey("offset").setValue(String.valueOf(data.size()));
        tensor.getRawData().writeTo(data);
        tensor.clearRawData().setDataLocation(TensorProto.DataLocation.EXTERNAL);
      }
    }
    assertThat(data.size()).isPositive();
    Path blobs = Files.createDirectory(temporary.resolve("blobs"));
    Files.write(blobs.resolve("1"), model.build().toByteArray());
    Files.write(blobs.resolve("2"), data.toByteArray());
    Files.delete(folder.resolve("model.onnx"));
    Files.createSymbolicLink(folder.resolve("model.onnx"), Path.of("../blobs/1"));
    Files.createSymbolicLink(folder.resolve("model.onnx_data"), Path.of("../blobs/2"));
    assertThat(embed(folder, TEXT).vector())
        .containsExactly(
            embed(Oracle.FOLDER.resolve("onnx-encoder"), TEXT).vector(), within(1e-6f));
  }

  private static void prompt(Path folder, String name) throws IOException {
    Files.writeString(
        folder.resolve("config_sentence_transformers.json"),
        "{\"prompts\": {\"ask\": \"We ask: \"}, \"default_prompt_name\": " + name + "}");
  }

  @Test
  void aDefaultPromptStartsEveryWindow() throws IOException {
    for (String tiny : List.of("bert", "roberta")) {
      Path folder = copy(tiny);
      prompt(folder, "null");
      Embedding plain = embed(folder, TEXT);
      float[] expected = embed(folder, "We ask: " + TEXT).vector();
      assertThat(plain).isEqualTo(embed(Oracle.FOLDER.resolve(tiny), TEXT));
      prompt(folder, "\"ask\"");
      assertThat(embed(folder, TEXT).vector()).isEqualTo(expected);
    }
    Path folder = temporary.resolve("bert");
    Embedding once = embed(folder, TEXT);
    assertThat(once.evidence()).isEqualTo(embed(Oracle.FOLDER.resolve("bert"), TEXT).evidence());
    try (Model model = Oracle.tiny("bert")) {
      int window = model.tokenizer().encode("We ask: " + TEXT).size() + 2;
      Files.writeString(
          folder.resolve("sentence_bert_config.json"), "{\"max_seq_length\": " + window + "}");
    }
    assertThat(embed(folder, TEXT + " " + TEXT).vector())
        .containsExactly(once.vector(), within(1e-6f));
  }

  @Test
  void aPromptThatCannotBeHonouredIsRefused() throws IOException {
    Path folder = copy("labse");
    prompt(folder, "\"absent\"");
    assertThatThrownBy(() -> embed(folder, TEXT)).hasMessageContaining("default prompt 'absent'");
    prompt(folder, "\"ask\"");
    Files.writeString(
        folder.resolve("1_Pooling/config.json"),
        "{\"pooling_mode\": \"mean\", \"include_prompt\": false}");
    assertThatThrownBy(() -> embed(folder, TEXT)).hasMessageContaining("pooling leaves out");
  }
}
