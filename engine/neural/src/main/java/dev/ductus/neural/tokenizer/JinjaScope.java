package dev.ductus.neural.tokenizer;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;

/** The variables of one rendering, and the work that it may still do. */
final class JinjaScope {
  private static final long BUDGET = 20_000_000;

  private final Map<String, Object> variables;
  private final AtomicLong spent;

  JinjaScope(Map<String, Object> variables) {
    this(variables, new AtomicLong());
  }

  private JinjaScope(Map<String, Object> variables, AtomicLong spent) {
    this.variables = new HashMap<>(variables);
    this.spent = spent;
  }

  /** Returns the scope of one turn of a loop, whose assignments end with it. */
  JinjaScope inner() {
    spend(variables.size());
    return new JinjaScope(variables, spent);
  }

  Object get(String name) {
    return charge(variables.getOrDefault(name, JinjaValues.Absent.UNDEFINED));
  }

  void set(String name, Object value) {
    variables.put(name, value);
  }

  /** Counts a value's size as work, so that no template runs or grows without end. */
  <T> T charge(T value) {
    spend(
        value instanceof String text
            ? text.length()
            : value instanceof List<?> items ? items.size() : 0);
    return value;
  }

  private void spend(int size) {
    if (spent.addAndGet(size + 1L) > BUDGET) {
      throw new UnsupportedOperationException("more work to do than any prompt needs");
    }
  }
}
