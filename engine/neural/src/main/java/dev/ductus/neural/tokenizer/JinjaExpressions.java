package dev.ductus.neural.tokenizer;

import static dev.ductus.neural.tokenizer.JinjaValues.isTrue;

import com.google.common.primitives.Ints;
import dev.ductus.neural.tokenizer.JinjaLexer.Kind;
import dev.ductus.neural.tokenizer.JinjaValues.Absent;
import dev.ductus.neural.tokenizer.JinjaValues.Namespace;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Parses Jinja's expressions by recursive descent. An unknown call fails only if it is reached. */
final class JinjaExpressions {
  /** The binary operators, from the loosest to the tightest. */
  private static final List<List<String>> OPERATORS =
      List.of(
          List.of("==", "!=", "<", "<=", ">", ">=", "in"),
          List.of("+", "-"),
          List.of("~"),
          List.of("*", "/", "%"));

  interface Expression {
    Object value(JinjaScope scope);
  }

  private final JinjaLexer in;

  JinjaExpressions(JinjaLexer in) {
    this.in = in;
  }

  Expression expression() {
    Expression usual = disjunction();
    if (!in.accept("if")) {
      return usual;
    }
    Expression condition = disjunction();
    Expression other = in.accept("else") ? expression() : constant(Absent.UNDEFINED);
    return scope -> (isTrue(condition.value(scope)) ? usual : other).value(scope);
  }

  /** Parses an expression that stops before an {@code if}. */
  Expression disjunction() {
    Expression left = conjunction();
    return in.accept("or") ? unless(true, left, disjunction()) : left;
  }

  private Expression conjunction() {
    Expression left = negation();
    return in.accept("and") ? unless(false, left, conjunction()) : left;
  }

  private static Expression unless(boolean decisive, Expression left, Expression right) {
    return scope -> {
      Object first = left.value(scope);
      return isTrue(first) == decisive ? first : right.value(scope);
    };
  }

  private Expression negation() {
    return in.accept("not") ? not(negation()) : binary(0);
  }

  private static Expression not(Expression operand) {
    return scope -> !isTrue(operand.value(scope));
  }

  private Expression binary(int level) {
    if (level == OPERATORS.size()) {
      return filtered(signed());
    }
    Expression left = binary(level + 1);
    if (level == 0 && in.accept("not", "in")) {
      return not(operation("in", left, binary(1)));
    }
    while (OPERATORS.get(level).stream().anyMatch(operator -> in.sees(0, operator))) {
      left = operation(in.take(), left, binary(level + 1));
      if (level == 0) {
        break; // A chain of comparisons means something else, and is refused.
      }
    }
    return left;
  }

  private static Expression operation(String operator, Expression left, Expression right) {
    return scope ->
        scope.charge(JinjaValues.operate(operator, left.value(scope), right.value(scope)));
  }

  private Expression filtered(Expression value) {
    if (in.accept("|")) {
      return filtered(call("|" + in.word(), List.of(value)));
    }
    if (!in.accept("is")) {
      return value;
    }
    boolean wanted = !in.accept("not");
    String test = in.word();
    return filtered(scope -> JinjaValues.test(test, value.value(scope)) == wanted);
  }

  private Expression signed() {
    return in.accept("-") ? operation("-", constant(0), signed()) : suffixed(primary());
  }

  private Expression suffixed(Expression owner) {
    if (in.accept(".")) {
      String name = in.word();
      return suffixed(
          in.sees(0, "(") ? call("." + name, List.of(owner)) : item(owner, constant(name)));
    }
    if (!in.accept("[")) {
      return owner;
    }
    Expression from = bound();
    if (in.accept("]")) {
      return suffixed(item(owner, from));
    }
    in.expect(":");
    Expression to = bound();
    Expression step = in.accept(":") ? bound() : constant(Absent.NONE);
    in.expect("]");
    return suffixed(
        scope ->
            JinjaValues.slice(
                JinjaValues.list(owner.value(scope)),
                from.value(scope),
                to.value(scope),
                step.value(scope)));
  }

  private Expression bound() {
    return in.sees(0, ":") || in.sees(0, "]") ? constant(Absent.NONE) : expression();
  }

  private static Expression item(Expression owner, Expression key) {
    return scope -> scope.charge(JinjaValues.item(owner.value(scope), key.value(scope)));
  }

  private Expression primary() {
    if (in.sees(Kind.STRING)) {
      StringBuilder text = new StringBuilder();
      while (in.sees(Kind.STRING)) {
        text.append(in.take());
      }
      return constant(text.toString());
    }
    if (in.accept("(")) {
      Expression inner = expression();
      in.expect(")");
      return inner;
    }
    if (in.accept("[")) {
      List<Expression> items = new ArrayList<>();
      commas("]", () -> items.add(expression()));
      return scope -> items.stream().map(item -> flat(item.value(scope))).toList();
    }
    String word = in.word();
    if (Character.isDigit(word.charAt(0))) {
      Integer number = Ints.tryParse(word);
      if (number == null) {
        throw new UnsupportedOperationException("the number " + word);
      }
      return constant(number);
    }
    return switch (word) {
      case "true", "True" -> constant(true);
      case "false", "False" -> constant(false);
      case "none", "None" -> constant(Absent.NONE);
      default -> in.sees(0, "(") ? call(word, List.of()) : scope -> scope.get(word);
    };
  }

  /** A list's size measures the work that it makes only if it holds no other. */
  private static Object flat(Object item) {
    if (item instanceof List) {
      throw new UnsupportedOperationException("a list within a list");
    }
    return item;
  }

  private Expression call(String name, List<Expression> first) {
    List<Expression> arguments = new ArrayList<>(first);
    Map<String, Expression> named = new LinkedHashMap<>();
    if (in.accept("(")) {
      commas(")", () -> argument(arguments, named));
    }
    if (name.equals("namespace") && arguments.isEmpty()) {
      return scope -> {
        Namespace space = new Namespace();
        named.forEach((field, value) -> space.fields.put(field, value.value(scope)));
        return space;
      };
    }
    String called = named.isEmpty() ? name : name + " with " + named.keySet();
    return scope -> JinjaValues.call(called, arguments.stream().map(a -> a.value(scope)).toList());
  }

  private void argument(List<Expression> arguments, Map<String, Expression> named) {
    if (in.sees(1, "=")) {
      String name = in.word();
      in.expect("=");
      named.put(name, expression());
    } else {
      arguments.add(expression());
    }
  }

  private void commas(String closing, Runnable element) {
    while (!in.accept(closing)) {
      element.run();
      if (!in.sees(0, closing)) {
        in.expect(",");
      }
    }
  }

  private static Expression constant(Object value) {
    return scope -> scope.charge(value);
  }
}
