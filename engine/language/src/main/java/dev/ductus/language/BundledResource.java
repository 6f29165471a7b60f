package dev.ductus.language;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Reads the lexicons and models that ship in jars. */
public final class BundledResource {
  private BundledResource() {}

  /** Opens a resource, named as for {@link Class#getResourceAsStream}. */
  public static InputStream open(Class<?> owner, String name) {
    InputStream in = owner.getResourceAsStream(name);
    if (in == null && name.startsWith("/")) {
      // A named module does not search other jars, but its loader does.
      in = owner.getClassLoader().getResourceAsStream(name.substring(1));
    }
    if (in == null) {
      throw new IllegalStateException("The resource " + name + " is not on the class path");
    }
    return in;
  }

  /** Returns a UTF-8 resource's lines, stripped, less the blank ones and those starting with #. */
  public static List<String> lines(Class<?> owner, String name) {
    try (InputStream in = open(owner, name)) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8)
          .lines()
          .map(String::strip)
          .filter(line -> !line.isEmpty() && !line.startsWith("#"))
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Returns the words of those lines. */
  public static Set<String> words(Class<?> owner, String name) {
    return lines(owner, name).stream()
        .flatMap(line -> Arrays.stream(line.split(" +")))
        .collect(Collectors.toUnmodifiableSet());
  }
}
