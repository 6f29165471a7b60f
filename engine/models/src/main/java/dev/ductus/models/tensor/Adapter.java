package dev.ductus.models.tensor;

import com.google.common.base.Suppliers;
import com.google.common.collect.Maps;
import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import dev.ductus.BadInputException;
import dev.ductus.models.WeightsFile;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * What training adds to a base model, as one safetensors file: new heads, tensors that replace the
 * base's, and LoRA factors. A linear layer's weight {@code W} with the factors {@code W.lora_a} and
 * {@code W.lora_b} acts as {@code W + b a}. An adapter is immutable.
 */
public final class Adapter {
  /** Changes nothing. */
  public static final Adapter NONE = of("", "", Map.of());

  /** The adapter's name in a trained model's folder. */
  public static final String FILE = "adapter.safetensors";

  /** What follows a weight's name to name its first LoRA factor, of shape rank by inputs. */
  public static final String LORA_A = ".lora_a";

  /** What follows a weight's name to name its second LoRA factor, of shape outputs by rank. */
  public static final String LORA_B = ".lora_b";

  private static final int VERSION = 1;
  private static final String FORMAT = "ductus.adapter";
  private static final String BASE = "ductus.base";
  private static final String BASE_SHA256 = "ductus.base.sha256";

  private final Safetensors contents;
  private final Supplier<String> sha256;

  private Adapter(Safetensors contents) {
    this.contents = contents;
    this.sha256 = Suppliers.memoize(() -> hash(contents));
  }

  /** Returns an adapter for the model with this name and hash. Both are empty if it needs none. */
  public static Adapter of(String base, String baseSha256, Map<String, Weight> tensors) {
    return new Adapter(
        new Safetensors(
            tensors, Map.of(FORMAT, String.valueOf(VERSION), BASE, base, BASE_SHA256, baseSha256)));
  }

  /**
   * Reads a file.
   *
   * @throws BadInputException if it is malformed, or from a newer Ductus
   */
  public static Adapter read(Path file) {
    return of(file.toString(), Safetensors.read(file));
  }

  /** Returns the adapter in a file's contents. {@code name} is for error messages. */
  public static Adapter of(String name, Safetensors contents) {
    WeightsFile.checkVersion(name, "an adapter", contents.metadata().get(FORMAT), VERSION);
    return new Adapter(contents);
  }

  /** Replaces {@code file} whole or not at all. */
  public void write(Path file) {
    contents.write(file);
  }

  /** Returns the base model's name. */
  public String base() {
    return property(BASE).orElse("");
  }

  /** Returns the base model's name, or {@code model} if this adapter names none. */
  public String baseOr(String model) {
    return base().isEmpty() ? model : base();
  }

  /** Returns the SHA-256 of the base model's weights. */
  public String baseSha256() {
    return property(BASE_SHA256).orElse("");
  }

  /**
   * Refuses a model other than the one that this adapter was trained on.
   *
   * @throws BadInputException if the hashes differ
   */
  public void requireBase(String model, String sha256) {
    if (!baseSha256().isEmpty() && !baseSha256().equals(sha256)) {
      throw new BadInputException(
          "%s: is not the model that the adapter was trained on, which is %s with SHA-256 %s"
              .formatted(model, base(), baseSha256()));
    }
  }

  /** Returns the tensors by name. */
  public Map<String, Weight> tensors() {
    return contents.tensors();
  }

  /**
   * Returns one tensor.
   *
   * @throws BadInputException if there is none of that name
   */
  public Weight tensor(String name) {
    Weight weight = contents.tensors().get(name);
    if (weight == null) {
      throw new BadInputException("The adapter lacks the tensor " + name);
    }
    return weight;
  }

  /** Returns what a recipe stored under this key, such as its labels. */
  public Optional<String> property(String key) {
    return Optional.ofNullable(contents.metadata().get(key));
  }

  /** Returns this adapter with one more property. */
  public Adapter with(String key, String value) {
    Map<String, String> metadata = new HashMap<>(contents.metadata());
    metadata.put(key, value);
    return new Adapter(new Safetensors(contents.tensors(), metadata));
  }

  /** Returns this adapter with one more tensor. */
  public Adapter with(String name, Weight weight) {
    Map<String, Weight> tensors = new HashMap<>(contents.tensors());
    tensors.put(name, weight);
    return new Adapter(new Safetensors(tensors, contents.metadata()));
  }

  /** Returns this adapter with every tensor stored as {@code type}. */
  public Adapter as(Weight.Type type) {
    return new Adapter(
        new Safetensors(
            Maps.transformValues(contents.tensors(), w -> w.as(type)), contents.metadata()));
  }

  /** Returns the SHA-256 of the file that {@link #write} makes, in hexadecimal. */
  public String sha256() {
    return sha256.get();
  }

  private static String hash(Safetensors contents) {
    Hasher hasher = Hashing.sha256().newHasher();
    contents.serialize().forEach(hasher::putBytes);
    return hasher.hash().toString();
  }
}
