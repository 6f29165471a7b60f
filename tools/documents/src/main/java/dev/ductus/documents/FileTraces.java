package dev.ductus.documents;

import dev.ductus.Byline;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** Lists what a file keeps beside its prose, and takes from that who wrote it. */
final class FileTraces {
  static final String PROPERTY = "document property";
  static final String LINK_TARGET = "link target";
  static final String PICTURE = "picture";
  static final String COMMENT = "comment";
  static final String HIDDEN = "hidden text";
  static final String CODE = "code block";
  static final String DELETION = "tracked deletion";
  static final String CONTENTS = "table of contents";
  static final String BIBLIOGRAPHY = "bibliography";
  static final String EMBEDDED = "embedded file";
  static final String UNUSED_NOTE = "unused note";
  static final String HEADER = "header";
  static final String FOOTER = "footer";

  /** A home folder. A web address is matched only to be passed over. */
  private static final Pattern HOME =
      Pattern.compile(
          "(?i)https?://\\S++"
              + "|(?:\\b[a-z]:|(?<![\\w.]))[\\\\/]{1,4}+(?:users|home|documents and settings)"
              + "[\\\\/]{1,4}+([^\\\\/\"<>|:*?\\v]{1,64}+)[\\\\/]");

  /** What programs put where they know no name. Blanking these would blank plain words. */
  private static final Set<String> NOBODY =
      Set.of(
          "admin",
          "administrator",
          "all users",
          "anonymous",
          "apache poi",
          "author",
          "default",
          "guest",
          "microsoft account",
          "microsoft office user",
          "owner",
          "public",
          "python-docx",
          "shared",
          "un-named",
          "unknown",
          "unknown author",
          "user",
          "windows user");

  private FileTraces() {}

  /** Lists a field that names the writer. */
  static void author(ProseBuilder prose, String value) {
    prose.omit(PROPERTY, value);
    writer(prose, value);
  }

  static void writer(ProseBuilder prose, String name) {
    if (!NOBODY.contains(name.strip().toLowerCase(Locale.ROOT))) {
      prose.byline(Byline.Origin.AUTHOR_FIELD, name);
    }
  }

  /** Lists a page's header or footer. */
  static void margin(ProseBuilder prose, String kind, String text) {
    prose.omit(kind, text);
    prose.byline(Byline.Origin.MARGIN, text);
  }

  /** Lists something that may hold a path on the writer's machine, and so their login. */
  static void withPaths(ProseBuilder prose, String kind, String... lines) {
    String text = String.join("\n", lines).replaceAll("\\n\\n++", "\n");
    prose.omit(kind, text);
    HOME.matcher(text.replace("%5C", "/").replace("%5c", "/"))
        .results()
        .filter(path -> path.group(1) != null)
        .forEach(path -> writer(prose, path.group(1).replace("%20", " ")));
  }
}
