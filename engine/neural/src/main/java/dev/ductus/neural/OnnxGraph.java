package dev.ductus.neural;

import ai.onnx.proto.OnnxMl.AttributeProto;
import ai.onnx.proto.OnnxMl.AttributeProto.AttributeType;
import ai.onnx.proto.OnnxMl.GraphProto;
import ai.onnx.proto.OnnxMl.ModelProto;
import ai.onnx.proto.OnnxMl.NodeProto;
import ai.onnx.proto.OnnxMl.TensorProto;
import ai.onnx.proto.OnnxMl.ValueInfoProto;
import com.google.common.primitives.Longs;
import com.google.protobuf.ByteString;
import dev.ductus.models.tensor.Weight;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Assembles an ONNX model. Strings name its values. */
final class OnnxGraph {
  static final int FLOAT = TensorProto.DataType.FLOAT_VALUE;
  static final int HALF = TensorProto.DataType.FLOAT16_VALUE;
  static final int INT8 = TensorProto.DataType.INT8_VALUE;
  static final int UINT8 = TensorProto.DataType.UINT8_VALUE;
  static final int INT32 = TensorProto.DataType.INT32_VALUE;
  static final int INT64 = TensorProto.DataType.INT64_VALUE;
  static final String MICROSOFT = "com.microsoft.";

  /** Bytes that the runtime reads where they lie. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  record Borrowed(int type, long[] shape, ByteBuffer bytes) {}

  private record Node(String op, Map<String, ?> attributes, List<String> inputs) {}

  private final GraphProto.Builder graph = GraphProto.newBuilder().setName("ductus");
  private final Map<Object, String> known = new HashMap<>();
  private final Map<String, Borrowed> borrowed = new LinkedHashMap<>();
  private final boolean half;
  private final boolean embedded;

  /**
   * Starts a model.
   *
   * @param embedded whether it holds its weights, as it must to move them to a GPU only once
   */
  OnnxGraph(boolean half, boolean embedded) {
    this.half = half;
    this.embedded = embedded;
  }

  /** Returns the type of real numbers in this model. */
  int real() {
    return half ? HALF : FLOAT;
  }

  String input(String name, int type, long... shape) {
    ValueInfoProto.Builder input = graph.addInputBuilder().setName(name);
    var tensor = input.getTypeBuilder().getTensorTypeBuilder().setElemType(type);
    for (long size : shape) {
      var dimension = tensor.getShapeBuilder().addDimBuilder();
      if (size >= 0) {
        dimension.setDimValue(size);
      }
    }
    return name;
  }

  /**
   * Adds a large tensor as an input that is fed on every run. The runtime would copy and repack an
   * initializer, while it reads an input in place: in the mapped file, or in one buffer that all of
   * a model's sessions share.
   */
  String borrow(String name, Supplier<Borrowed> tensor) {
    if (embedded) {
      return embed(name, tensor.get());
    }
    if (known.putIfAbsent(name, name) == null) {
      Borrowed data = tensor.get();
      borrowed.put(input(name, data.type(), data.shape()), data);
    }
    return name;
  }

  /** Adds a copy of a large tensor, which the runtime lays out for its kernels once. */
  String embed(String name, Borrowed data) {
    if (known.putIfAbsent(name, name) == null) {
      initializer(name, data.type(), data.shape(), data.bytes());
    }
    return name;
  }

  Map<String, Borrowed> borrowed() {
    return borrowed;
  }

  /** Adds a copy of a tensor, in this model's type of real number. */
  String constant(String name, Weight weight) {
    if (known.putIfAbsent(name, name) == null) {
      Weight.Type type = half ? Weight.Type.F16 : Weight.Type.F32;
      initializer(name, real(), weight.shape(), weight.as(type).bytes());
    }
    return name;
  }

  String scalar(float value) {
    return constant("real " + value, Weight.of(new float[] {value}));
  }

  String unsignedByte(int value) {
    String name = "byte " + value;
    if (known.putIfAbsent(name, name) == null) {
      initializer(name, UINT8, new long[0], ByteBuffer.wrap(new byte[] {(byte) value}));
    }
    return name;
  }

  String longs(long... values) {
    String name = "longs " + Longs.asList(values);
    if (known.putIfAbsent(name, name) == null) {
      ByteBuffer bytes = ByteBuffer.allocate(8 * values.length).order(ByteOrder.LITTLE_ENDIAN);
      bytes.asLongBuffer().put(values);
      initializer(name, INT64, new long[] {values.length}, bytes);
    }
    return name;
  }

  /** Adds a tensor that the runtime reads from a file. */
  void external(ExternalTensors.Place place, String file) {
    TensorProto.Builder tensor =
        graph
            .addInitializerBuilder()
            .setName(place.name())
            .setDataType(place.type())
            .addAllDims(Longs.asList(place.shape()))
            .setDataLocation(TensorProto.DataLocation.EXTERNAL);
    tensor.addExternalDataBuilder().setKey("location").setValue(file);
    tensor.addExternalDataBuilder().setKey("offset").setValue(String.valueOf(place.offset()));
    tensor.addExternalDataBuilder().setKey("length").setValue(String.valueOf(place.length()));
  }

  static int typeOf(Weight weight) {
    return switch (weight.type()) {
      case F32 -> FLOAT;
      case F16 -> HALF;
      case BF16 -> TensorProto.DataType.BFLOAT16_VALUE;
      case I32 -> INT32;
    };
  }

  private void initializer(String name, int type, long[] shape, ByteBuffer bytes) {
    graph
        .addInitializerBuilder()
        .setName(name)
        .setDataType(type)
        .addAllDims(Longs.asList(shape))
        .setRawData(ByteString.copyFrom(bytes.duplicate()));
  }

  String node(String op, String... inputs) {
    return node(op, Map.of(), inputs);
  }

  /** Adds a node with one output, unless the same one is there already. */
  String node(String op, Map<String, ?> attributes, String... inputs) {
    return known.computeIfAbsent(
        new Node(op, attributes, List.of(inputs)),
        unused -> {
          String output = op + "#" + graph.getNodeCount();
          NodeProto.Builder node = graph.addNodeBuilder().setName(output).addOutput(output);
          node.addAllInput(List.of(inputs)).setOpType(op.replace(MICROSOFT, ""));
          node.setDomain(op.startsWith(MICROSOFT) ? "com.microsoft" : "");
          attributes.forEach((name, value) -> set(node.addAttributeBuilder().setName(name), value));
          return output;
        });
  }

  /** Adds a new node with several outputs. */
  List<String> nodeOf(int count, String op, Map<String, ?> attributes, String... inputs) {
    String first = node(op, attributes, inputs);
    NodeProto.Builder node = graph.getNodeBuilder(graph.getNodeCount() - 1);
    for (int i = 1; i < count; i++) {
      node.addOutput(first + " output " + i);
    }
    return List.copyOf(node.getOutputList());
  }

  private static void set(AttributeProto.Builder attribute, Object value) {
    if (value instanceof Integer number) {
      attribute.setType(AttributeType.INT).setI(number);
    } else if (value instanceof Float number) {
      attribute.setType(AttributeType.FLOAT).setF(number);
    } else if (value instanceof List<?> numbers) {
      attribute.setType(AttributeType.INTS);
      numbers.forEach(number -> attribute.addInts((Integer) number));
    } else {
      attribute.setType(AttributeType.STRING).setS(ByteString.copyFromUtf8(value.toString()));
    }
  }

  String reshape(String x, long... shape) {
    return node("Reshape", x, longs(shape));
  }

  String transpose(String x, Integer... order) {
    return node("Transpose", Map.of("perm", List.of(order)), x);
  }

  String cast(String x, int type) {
    return node("Cast", Map.of("to", type), x);
  }

  /** Returns the serialised model, whose one output is in single precision. */
  byte[] finish(String result) {
    output(half ? cast(result, FLOAT) : result, FLOAT);
    return finish();
  }

  void output(String name, int type) {
    graph
        .addOutputBuilder()
        .setName(name)
        .getTypeBuilder()
        .getTensorTypeBuilder()
        .setElemType(type);
  }

  /** Returns the serialised model, with the outputs declared so far. */
  byte[] finish() {
    ModelProto.Builder model = ModelProto.newBuilder().setIrVersion(9).setGraph(graph);
    model.addOpsetImportBuilder().setDomain("").setVersion(17);
    model.addOpsetImportBuilder().setDomain("com.microsoft").setVersion(1);
    return model.build().toByteArray();
  }
}
