package dev.ductus.documents;

import dev.ductus.Byline;
import dev.ductus.Span;
import dev.ductus.spi.Cancellation;
import java.text.Normalizer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads LaTeX, without expanding macros. Maths and TeX's quotation marks and dashes are locked as
 * they were typed. Footnotes follow the body.
 */
final class LatexProse {
  private static final Pattern BODY =
      Pattern.compile("(?m)^[^%\\r\\n]*?\\\\begin\\h*+\\{document}");
  private static final Pattern BYLINE_OR_COMMENT =
      Pattern.compile("(?<!\\\\)%.*+|\\\\(" + LatexCommands.BYLINES + ")(?=\\h*+[\\[{])");
  private static final Pattern AND = Pattern.compile("(?i)\\\\and\\b");
  private static final Pattern WORD = Pattern.compile("[^\\\\%${}~`' \\t\\r\\n-]++|['-]");
  private static final Pattern MARKS = Pattern.compile("`++|'{2,}+|-{2,}+");
  private static final Pattern CLOSING_QUOTE = Pattern.compile("'(?!\\p{L})");
  private static final Pattern SPACE = Pattern.compile("[ \\t\\r\\n]++");
  private static final Pattern BLANK_LINE = Pattern.compile("(?>\\R)[ \\t]*+\\R");
  private static final Pattern UNSEEN_SPACE =
      Pattern.compile("[ \\t]*+(?:(?>\\R)[ \\t]*+(?!\\R))?");
  private static final Pattern ACCENTED =
      Pattern.compile(" ?(?:\\{\\\\?[a-zA-Z]}|\\\\[ij]\\b ?|[a-zA-Z])");
  private static final Pattern DEFINED = Pattern.compile("[^{\\r\\n]*+");
  private static final Pattern SEVERAL_WORDS = Pattern.compile("[^=\\s]++\\s[^=]*+");
  private static final Pattern LINE_GAP =
      Pattern.compile("(?:(?<!\\\\)%.*+|(?<!\\h)\\h*+\\R\\h*+|\\R\\h*+)++");

  private final ReadContext source;
  private final String text;
  private final boolean references;
  private final ProseBuilder prose;
  private final Deque<Runnable> groups = new ArrayDeque<>();
  private final Deque<Span> notes = new ArrayDeque<>();
  private LatexScanner in;
  private @Nullable Span space;
  private boolean dropped;
  private boolean quoting;

  private LatexProse(ReadContext source, String text, Span span, boolean references) {
    this.source = source;
    this.references = references;
    this.text = text;
    this.prose = new ProseBuilder(source);
    this.in = new LatexScanner(source, text, span);
  }

  /** Takes whether citations and cross-references stay, locked as they were typed. */
  static Prose read(ReadContext source, String text, boolean references) {
    Matcher body = BODY.matcher(text);
    int start = body.find() ? body.end() : 0;
    LatexProse latex = new LatexProse(source, text, new Span(start, text.length()), references);
    latex.prose.omit("preamble", text.substring(0, start));
    latex.bylines();
    return latex.read();
  }

  /** Spells new text so that none of it is taken for markup. */
  static String escape(String replacement) {
    StringBuilder escaped = new StringBuilder();
    for (int i = 0; i < replacement.length(); i++) {
      char c = replacement.charAt(i);
      switch (c) {
        case '%', '&', '$', '#', '_', '{', '}' -> escaped.append('\\').append(c);
        case '\\' -> escaped.append("\\textbackslash{}");
        case '~' -> escaped.append("\\textasciitilde{}");
        case '^' -> escaped.append("\\textasciicircum{}");
        default -> escaped.append(c);
      }
    }
    return escaped.toString();
  }

  /** Of an author's lines, the first is a name and the rest say where to find them. */
  private void bylines() {
    Matcher found = BYLINE_OR_COMMENT.matcher(text);
    for (int at = 0; found.find(at); ) {
      at = found.end();
      if (found.group(1) != null) {
        Span field = new LatexScanner(source, text, new Span(at, text.length())).argument();
        at = field.end();
        for (String person : AND.split(field.of(text), -1)) {
          String plain =
              new LatexProse(source, person, new Span(0, person.length()), false).read().text();
          int name = found.group(1).equals("address") ? 0 : (plain + "\n").indexOf('\n');
          prose.byline(
              Byline.Origin.AUTHOR_FIELD, plain.substring(0, name).replaceAll("\\$[^$]*+\\$", ""));
          prose.byline(Byline.Origin.SIGNATURE, plain.substring(name));
        }
        BareLinks.BARE
            .matcher(field.of(text).replace("\\_", "_"))
            .results()
            .forEach(address -> prose.byline(Byline.Origin.AUTHOR_FIELD, address.group()));
      }
    }
  }

  private Prose read() {
    while (in.hasMore() || !notes.isEmpty()) {
      Cancellation.check();
      if (in.hasMore()) {
        next();
      } else {
        paragraph();
        in = new LatexScanner(source, text, notes.remove());
      }
    }
    prose.lockAll(BareLinks.BARE);
    return prose.build();
  }

  private void next() {
    int from = in.at();
    if (in.take(SPACE)) {
      if (BLANK_LINE.matcher(text).region(from, in.at()).find()) {
        paragraph();
      } else if (space == null) {
        space = new Span(from, in.at());
      }
    } else if (in.take(MARKS) || (quoting && in.take(CLOSING_QUOTE))) {
      String marks = text.substring(from, in.at());
      quoting = marks.equals("`") || (quoting && !marks.equals("'"));
      locked(marks, from);
    } else if (in.take(WORD)) {
      beforeText(text.charAt(from));
      prose.literal(text.substring(from, in.at()), from);
    } else if (in.peek() == '\\') {
      command(in.command(), from);
    } else if (in.take("%")) {
      prose.omit("comment", in.restOfLine());
      in.take(UNSEEN_SPACE);
      drop();
    } else if (in.take("$$") || in.take("$")) {
      maths(text.substring(from, in.at()), from);
    } else if (in.take("~")) {
      tie(from);
    } else if (in.peek() == '{') {
      open(prose::boundary);
    } else {
      in.skip(1);
      prose.boundary();
      if (!groups.isEmpty()) {
        groups.pop().run();
      }
    }
  }

  private void command(String name, int from) {
    String symbol = LatexCommands.SYMBOLS.get(name);
    String accent = LatexCommands.ACCENTS.get(name);
    int after = in.at();
    if (symbol != null) {
      locked(symbol, from);
      // Whoever typed a space after a logo or an ellipsis meant one; after a letter, TeX's rule
      // holds.
      if (symbol.length() == 1 && Character.isLetter(symbol.charAt(0))) {
        in.take(UNSEEN_SPACE);
      }
    } else if (accent != null && in.take(ACCENTED)) {
      String letter = text.substring(after, in.at()).replaceAll("[^a-zA-Z]", "");
      locked(Normalizer.normalize(letter + accent, Normalizer.Form.NFC), from);
    } else if (name.equals("(") || name.equals("[")) {
      maths(name.equals("(") ? "\\)" : "\\]", from);
    } else if (name.equals("\\") || name.equals("newline")) {
      in.options();
      space = null;
      prose.lineBreak();
    } else if (name.isBlank() || ",;:".contains(name) || LatexCommands.SPACES.contains(name)) {
      tie(from);
    } else if (name.equals("begin")) {
      begin(in.argument().of(text), from);
    } else if (name.equals("end")) {
      end(in.argument().of(text));
    } else if (name.equals("verb") || name.equals("lstinline")) {
      in.options();
      String closer = in.peek() == '{' ? "}" : String.valueOf(in.peek());
      in.skip(1);
      locked(in.verbatimUntil(closer).of(text), from);
    } else if (name.equals("iffalse")) {
      omit("comment", in.verbatimUntil("\\fi"));
    } else if (Character.isLetter(name.charAt(0))) {
      word(name, from);
    }
  }

  /** Handles a command whose name is a word, and which may have arguments. */
  private void word(String name, int from) {
    if (LatexCommands.HEADINGS.contains(name) && in.toArgument()) {
      paragraph();
      open(this::paragraph);
    } else if (LatexCommands.BREAKS.contains(name)) {
      in.options();
      paragraph();
    } else if (LatexCommands.WRAPPERS.containsKey(name)
        || LatexCommands.FONT.matcher(name).matches()) {
      wrapper(name);
    } else if (LatexCommands.AS_TYPED.contains(name)) {
      Span first = in.argument();
      in.arguments();
      locked(name.contains("url") ? first.of(text) : text.substring(from, in.at()), from);
    } else if (references && LatexCommands.REFERENCE.matcher(name).matches()) {
      in.toArgument();
      in.arguments();
      locked(LINE_GAP.matcher(text.substring(from, in.at())).replaceAll(" "), from);
    } else if (LatexCommands.NOTES.contains(name)) {
      notes.add(in.argument());
      drop();
    } else if (LatexCommands.DECLARATION.matcher(name).matches()) {
      in.take(UNSEEN_SPACE);
      prose.boundary();
    } else {
      notProse(name, from);
    }
  }

  private void wrapper(String name) {
    for (int i = LatexCommands.WRAPPERS.getOrDefault(name, 0); i > 0; i--) {
      in.argument();
    }
    if (!in.toArgument()) {
      return;
    }
    if (LatexCommands.LOCKED.contains(name)) {
      beforeText(' ');
      prose.lock();
      open(prose::unlock);
    } else {
      open(prose::boundary);
    }
  }

  private void notProse(String name, int from) {
    boolean definition = LatexCommands.DEFINITION.matcher(name).matches();
    String kind =
        LatexCommands.REFERENCE.matcher(name).matches()
            ? "reference"
            : LatexCommands.TITLE_PAGE.matcher(name).matches()
                ? "title page"
                : LatexCommands.ASIDES.contains(name) ? "comment" : "command";
    if (definition) {
      in.take(DEFINED);
    } else if (LatexCommands.INPUTS.contains(name)) {
      prose.warn("takes in other files, which are not read; give each of them too");
    } else if (kind.equals("command") && !LatexCommands.NOT_PROSE.contains(name)) {
      // A writer's own macro wraps prose if its argument has several words, and else takes a key.
      in.options();
      if (in.peek() == '{' && SEVERAL_WORDS.matcher(in.group().of(text)).matches()) {
        return;
      }
    } else {
      in.toArgument();
    }
    in.arguments();
    omit(kind, new Span(from, in.at()));
  }

  private void begin(String environment, int from) {
    String name = environment.replace("*", "");
    String closer = "\\end{" + environment + "}";
    if (LatexCommands.MATHS.contains(name)) {
      maths(closer, from);
      return;
    }
    paragraph();
    for (Map.Entry<String, Pattern> kind : LatexCommands.OMITTED.entrySet()) {
      if (kind.getValue().matcher(name).matches()) {
        omit(kind.getKey(), in.verbatimUntil(closer));
        return;
      }
    }
    in.arguments();
    if (LatexCommands.QUOTATIONS.contains(name)) {
      prose.lock();
    }
  }

  private void end(String environment) {
    paragraph();
    if (LatexCommands.QUOTATIONS.contains(environment)) {
      prose.unlock();
    } else if (environment.equals("document")) {
      int from = in.at();
      in.skip(text.length());
      omit("text after the end", new Span(from, in.at()));
    }
  }

  /** Adds maths on one line, and without its comments. */
  private void maths(String closer, int from) {
    in.mathsUntil(closer);
    locked(LINE_GAP.matcher(text.substring(from, in.at())).replaceAll(" "), from);
    prose.boundary();
  }

  private void open(Runnable close) {
    in.skip(1);
    groups.push(close);
    source.check(Limit.NESTING, groups.size());
    prose.boundary();
  }

  private void tie(int from) {
    space = space == null ? new Span(from, in.at()) : space;
    dropped = true;
  }

  private void omit(String kind, Span span) {
    prose.omit(kind, span.of(text));
    drop();
  }

  /** Notes markup between words, so that no edit spans it or takes the space beside it. */
  private void drop() {
    prose.boundary();
    dropped = true;
  }

  private void locked(String content, int from) {
    if (!content.isEmpty()) {
      beforeText(content.charAt(0));
      prose.lock();
      prose.mapped(content, from, in.at());
      prose.unlock();
    }
  }

  /** Adds the space that is due, unless it only stood before something that was left out. */
  private void beforeText(char first) {
    Span due = space;
    if (due != null && !(dropped && ".,;:?!)".indexOf(first) >= 0)) {
      if (dropped) {
        prose.boundary();
      }
      prose.space(due.start(), due.end(), due.of(text).indexOf('\n') >= 0);
    }
    space = null;
    dropped = false;
  }

  private void paragraph() {
    space = null;
    quoting = false;
    prose.paragraph();
  }
}
