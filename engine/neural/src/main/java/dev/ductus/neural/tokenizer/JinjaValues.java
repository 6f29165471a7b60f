package dev.ductus.neural.tokenizer;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * What a template can do with strings, integers, booleans, lists and maps, as Python does it.
 * Nothing here rewrites the inside of a string, so a stand-in for a message passes through whole.
 */
final class JinjaValues {
  /** What Python strips. */
  static final CharMatcher SPACE =
      CharMatcher.whitespace().or(CharMatcher.inRange((char) 0x1C, (char) 0x1F));

  enum Absent {
    NONE,
    UNDEFINED
  }

  /** The one value that a template can change. */
  static final class Namespace {
    final Map<String, Object> fields = new HashMap<>();
  }

  private JinjaValues() {}

  static boolean isTrue(Object value) {
    return !(value instanceof Absent)
        && !List.of(false, 0, "", List.of(), Map.of()).contains(value);
  }

  static String print(Object value) {
    if (value instanceof Absent) {
      return value == Absent.NONE ? "None" : "";
    }
    if (value instanceof Boolean flag) {
      return flag ? "True" : "False";
    }
    return value instanceof Integer ? value.toString() : string(value);
  }

  static String string(Object value) {
    return as(String.class, value, "a string");
  }

  static int integer(Object value) {
    return as(Integer.class, value, "an integer");
  }

  static List<?> list(Object value) {
    return value == Absent.UNDEFINED ? List.of() : as(List.class, value, "a list");
  }

  static <T> T as(Class<T> type, Object value, String name) {
    if (!type.isInstance(value)) {
      throw new UnsupportedOperationException("another value where " + name + " is needed");
    }
    return type.cast(value);
  }

  static Object item(Object owner, Object key) {
    if (owner instanceof List<?> items) {
      int index = integer(key) < 0 ? integer(key) + items.size() : integer(key);
      return index >= 0 && index < items.size() ? items.get(index) : Absent.UNDEFINED;
    }
    Map<?, ?> map = owner instanceof Namespace space ? space.fields : as(Map.class, owner, "a map");
    Object value = map.get(key);
    return value == null ? Absent.UNDEFINED : value;
  }

  static List<?> slice(List<?> items, Object from, Object to, Object step) {
    if (step == Absent.NONE) {
      int start = bound(from, 0, items.size());
      return List.copyOf(
          items.subList(start, Math.max(start, bound(to, items.size(), items.size()))));
    }
    if (from != Absent.NONE || to != Absent.NONE || integer(step) != -1) {
      throw new UnsupportedOperationException("a slice with a step, other than [::-1]");
    }
    return Lists.reverse(items);
  }

  private static int bound(Object given, int usual, int size) {
    int index = given == Absent.NONE ? usual : integer(given);
    return index < 0 ? Math.max(0, index + size) : Math.min(index, size);
  }

  static Object operate(String operator, Object left, Object right) {
    return switch (operator) {
      case "==" -> left.equals(right);
      case "!=" -> !left.equals(right);
      case "<" -> integer(left) < integer(right);
      case "<=" -> integer(left) <= integer(right);
      case ">" -> integer(left) > integer(right);
      case ">=" -> integer(left) >= integer(right);
      case "in" -> contains(right, left);
      case "~" -> print(left) + print(right);
      case "+" -> add(left, right);
      case "-" -> Math.subtractExact(integer(left), integer(right));
      case "*" -> Math.multiplyExact(integer(left), integer(right));
      case "%" -> Math.floorMod(integer(left), integer(right));
      default -> throw new UnsupportedOperationException("the operator " + operator);
    };
  }

  private static boolean contains(Object whole, Object part) {
    if (whole instanceof String text) {
      return text.contains(string(part));
    }
    return whole instanceof Map<?, ?> map ? map.containsKey(part) : list(whole).contains(part);
  }

  private static Object add(Object left, Object right) {
    if (left instanceof List<?> items) {
      return Stream.concat(items.stream(), list(right).stream()).toList();
    }
    if (left instanceof String text) {
      return text + string(right);
    }
    return Math.addExact(integer(left), integer(right));
  }

  static boolean test(String name, Object value) {
    return switch (name) {
      case "defined" -> value != Absent.UNDEFINED;
      case "undefined" -> value == Absent.UNDEFINED;
      case "none" -> value == Absent.NONE;
      case "true" -> value.equals(true);
      case "false" -> value.equals(false);
      case "string" -> value instanceof String;
      case "mapping" -> value instanceof Map;
      default -> throw new UnsupportedOperationException("the test " + name);
    };
  }

  /**
   * Applies a filter, a method or a function.
   *
   * @param name {@code |name} for a filter and {@code .name} for a method, whose first argument is
   *     the value that it follows
   */
  static Object call(String name, List<Object> arguments) {
    Object self = item(arguments, 0);
    Object other = item(arguments, 1);
    return switch (name + "/" + arguments.size()) {
      case "|length/1" -> self instanceof String text ? text.length() : list(self).size();
      case "|first/1" -> item(list(self), 0);
      case "|last/1" -> item(list(self), -1);
      case "|default/2" -> self == Absent.UNDEFINED ? other : self;
      case "|trim/1" -> SPACE.trimFrom(print(self));
      case ".strip/1", ".strip/2" -> stripped(other).trimFrom(string(self));
      case ".lstrip/1", ".lstrip/2" -> stripped(other).trimLeadingFrom(string(self));
      case ".rstrip/1", ".rstrip/2" -> stripped(other).trimTrailingFrom(string(self));
      case ".startswith/2" -> string(self).startsWith(string(other));
      case ".endswith/2" -> string(self).endsWith(string(other));
      case ".split/2" -> split(string(self), string(other));
      case ".get/2" -> contains(self, other) ? item(self, other) : Absent.NONE;
      case "raise_exception/1" ->
          throw new UnsupportedOperationException("a rule of its own: " + print(self));
      default -> throw new UnsupportedOperationException("a call of " + name);
    };
  }

  private static CharMatcher stripped(Object characters) {
    return characters instanceof Absent ? SPACE : CharMatcher.anyOf(string(characters));
  }

  private static List<String> split(String text, String separator) {
    if (separator.isEmpty()) {
      throw new UnsupportedOperationException("a split at an empty string");
    }
    return Splitter.on(separator).splitToList(text);
  }
}
