package dev.ductus.documents;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the settings at the top of a Markdown file: YAML, TOML or pandoc's title block. */
final class MarkdownFrontMatter {
  private static final String KIND = "front matter";
  private static final Pattern FENCED =
      Pattern.compile(
          "\\s*+(---|\\+\\+\\+)\\h*+\\R(?:#\\V*+\\R){0,20}+\\s*+(?:[\\w\".-]++\\h*+[:=]|\\[\\w++]\\R)"
              + "(?s:.*?)\\R(?:\\1|\\.\\.\\.)\\h*+(?=\\R|\\z)");
  private static final Pattern TITLE_BLOCK =
      Pattern.compile("% \\V++\\R%(\\V*+)(?:\\R%\\V*+)?+(?=\\R)");
  private static final Pattern ENTRY =
      Pattern.compile("(\\h*+(?:-\\h++)?+)(?:\"?+([\\w.-]++)\"?+\\h*+(?::(?!\\S)|=)\\h*+)?+(.*+)");
  private static final Pattern WRITER =
      Pattern.compile("(?i)(?:authors?|creator|by|from)(?:[_.-]?(?:name|e-?mail))?|e-?mail");
  private static final Pattern DETAIL =
      Pattern.compile("(?i)name|given|family|e-?mail|(?:tele)?phone|orcid|twitter|github");
  private static final Pattern VALUE = Pattern.compile("[^\\[\\]{}\",;|>]++");

  private MarkdownFrontMatter() {}

  /** Lists the front matter and the writers that it names, and returns where it ends. */
  static int read(String text, ProseBuilder prose) {
    Matcher fenced = FENCED.matcher(text);
    if (fenced.lookingAt()) {
      FileTraces.withPaths(prose, KIND, fenced.group());
      writers(fenced.group(), prose);
      return fenced.end();
    }
    Matcher title = TITLE_BLOCK.matcher(text);
    if (title.lookingAt()) {
      prose.omit(KIND, title.group());
      values(title.group(1), prose);
      return title.end();
    }
    return 0;
  }

  private static void writers(String settings, ProseBuilder prose) {
    boolean underWriter = false;
    boolean inTable = false;
    for (String line : settings.lines().toList()) {
      Matcher entry = ENTRY.matcher(line);
      if (line.startsWith("[")) {
        inTable = WRITER.matcher(line.replaceAll("[\\[\\]\\s]", "")).matches();
      } else if (entry.matches()) {
        String key = entry.group(2) == null ? "" : entry.group(2);
        boolean nested = !entry.group(1).isEmpty();
        underWriter = WRITER.matcher(key).matches() || (underWriter && nested);
        if (WRITER.matcher(key).matches()
            || (underWriter && key.isEmpty())
            || ((underWriter || inTable) && DETAIL.matcher(key).matches())) {
          values(entry.group(3), prose);
        }
      }
    }
  }

  /** Takes one name, which may have a comma in it, or a list of names. */
  private static void values(String value, ProseBuilder prose) {
    if (value.startsWith("[") || value.contains(";")) {
      VALUE.matcher(value).results().forEach(one -> values(one.group(), prose));
    } else {
      FileTraces.writer(prose, value.strip().replaceAll("^['\"|>]|['\"]$", ""));
    }
  }
}
