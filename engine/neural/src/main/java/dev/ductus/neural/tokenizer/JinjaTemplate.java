package dev.ductus.neural.tokenizer;

import dev.ductus.neural.tokenizer.JinjaExpressions.Expression;
import dev.ductus.neural.tokenizer.JinjaLexer.Kind;
import dev.ductus.neural.tokenizer.JinjaValues.Namespace;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * The part of Jinja that lays out a plain chat: {@code if}, {@code for} and {@code set}. A template
 * reaches only the values that it is given, and whatever else it tries throws {@link
 * UnsupportedOperationException}. Once made, it is thread-safe.
 *
 * <p>A general engine would let a downloaded template reflect on Java's objects.
 */
final class JinjaTemplate {
  private static final int DEEPEST = 50;

  private interface Statement {
    void run(JinjaScope scope, StringBuilder out);
  }

  private record Branch(Expression condition, Statement body) {}

  private final JinjaLexer in;
  private final JinjaExpressions expressions;
  private final Statement whole;

  JinjaTemplate(String source) {
    in = new JinjaLexer(source);
    expressions = new JinjaExpressions(in);
    whole = block(0);
  }

  String render(Map<String, Object> variables) {
    StringBuilder out = new StringBuilder();
    try {
      whole.run(new JinjaScope(variables), out);
    } catch (ArithmeticException e) {
      throw new UnsupportedOperationException("arithmetic that fails", e);
    }
    return out.toString();
  }

  /** Parses up to a tag with one of these names, or to the end. */
  private Statement block(int depth, String... ends) {
    if (depth > DEEPEST) {
      throw new UnsupportedOperationException("blocks nested too deeply");
    }
    List<Statement> body = new ArrayList<>();
    while (!in.done() && !(in.sees(0, "{%") && List.of(ends).stream().anyMatch(this::names))) {
      body.add(statement(depth + 1));
    }
    return (scope, out) -> body.forEach(statement -> statement.run(scope, out));
  }

  private boolean names(String tag) {
    return in.sees(1, tag);
  }

  private Statement statement(int depth) {
    if (in.sees(Kind.TEXT)) {
      String text = in.take();
      return (scope, out) -> out.append(scope.charge(text));
    }
    if (in.accept("{{")) {
      Expression value = expressions.expression();
      in.expect("}}");
      return (scope, out) -> out.append(JinjaValues.print(value.value(scope)));
    }
    in.expect("{%");
    String tag = in.word();
    return switch (tag) {
      case "if" -> choice(depth);
      case "for" -> loop(depth);
      case "set" -> assignment();
      case "generation" -> body(depth, "endgeneration");
      default -> throw new UnsupportedOperationException("the tag " + tag);
    };
  }

  private Statement body(int depth, String end) {
    in.expect("%}");
    Statement body = block(depth, end);
    in.expect("{%", end, "%}");
    return body;
  }

  private Statement choice(int depth) {
    List<Branch> branches = new ArrayList<>();
    do {
      Expression condition = expressions.disjunction();
      in.expect("%}");
      branches.add(new Branch(condition, block(depth, "elif", "else", "endif")));
    } while (in.accept("{%", "elif"));
    if (in.accept("{%", "else")) {
      branches.add(new Branch(scope -> true, body(depth, "endif")));
    } else {
      in.expect("{%", "endif", "%}");
    }
    return (scope, out) -> {
      for (Branch branch : branches) {
        if (JinjaValues.isTrue(branch.condition().value(scope))) {
          branch.body().run(scope, out);
          return;
        }
      }
    };
  }

  private Statement loop(int depth) {
    List<String> names = new ArrayList<>();
    do {
      names.add(in.word());
    } while (in.accept(","));
    in.expect("in");
    Expression source = expressions.disjunction();
    Statement body = body(depth, "endfor");
    return (scope, out) -> {
      if (names.size() > 1) {
        throw new UnsupportedOperationException("a loop over pairs");
      }
      List<?> items = JinjaValues.list(source.value(scope));
      for (int i = 0; i < items.size(); i++) {
        JinjaScope turn = scope.inner();
        turn.set(names.get(0), items.get(i));
        turn.set("loop", position(items, i));
        body.run(turn, out);
      }
    };
  }

  private static Namespace position(List<?> items, int index) {
    Namespace loop = new Namespace();
    loop.fields.put("index0", index);
    loop.fields.put("index", index + 1);
    loop.fields.put("revindex0", items.size() - index - 1);
    loop.fields.put("revindex", items.size() - index);
    loop.fields.put("first", index == 0);
    loop.fields.put("last", index == items.size() - 1);
    loop.fields.put("length", items.size());
    loop.fields.put("previtem", JinjaValues.item(items, index == 0 ? items.size() : index - 1));
    loop.fields.put("nextitem", JinjaValues.item(items, index + 1));
    return loop;
  }

  private Statement assignment() {
    String name = in.word();
    String field = in.accept(".") ? in.word() : "";
    in.expect("=");
    Expression value = expressions.expression();
    in.expect("%}");
    if (field.isEmpty()) {
      return (scope, out) -> scope.set(name, value.value(scope));
    }
    return (scope, out) ->
        JinjaValues.as(Namespace.class, scope.get(name), "a namespace")
            .fields
            .put(field, value.value(scope));
  }
}
