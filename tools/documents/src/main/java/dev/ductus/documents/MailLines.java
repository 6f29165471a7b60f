package dev.ductus.documents;

import dev.ductus.Byline;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The lines of a message's body, each marked with what it is. */
final class MailLines {
  /** What a line is, and what its omission is called. */
  enum Kind {
    PROSE(""),
    QUOTE("quoted reply"),
    /** The sender's own signature, which says who they are. */
    SIGNATURE("signature"),
    /** What a device, an employer or a list adds to everyone's mail. */
    FOOTER("signature");

    private final String omission;

    Kind(String omission) {
      this.omission = omission;
    }
  }

  static final Pattern RULE = Pattern.compile("[-_=*~—─ ]{2,}+");

  private final List<String> lines;
  private final List<String> stripped;
  private final boolean flowed;
  private final Kind[] kinds;

  MailLines(String body, boolean flowed) {
    this.lines = body.lines().toList();
    this.stripped =
        lines.stream()
            .map(line -> line.replace('\u00A0', ' ').replace('\u202F', ' ').strip())
            .toList();
    this.flowed = flowed;
    this.kinds = new Kind[lines.size()];
    Arrays.fill(kinds, Kind.PROSE);
  }

  int size() {
    return lines.size();
  }

  /** Returns a line without the white space around it, or nothing if there is no such line. */
  String get(int i) {
    return i < 0 || i >= size() ? "" : stripped.get(i);
  }

  boolean matches(int i, Pattern pattern) {
    return pattern.matcher(get(i)).matches();
  }

  /**
   * Whether a line has a quotation mark. In flowed text a space before it makes it the writer's.
   */
  boolean isMarkedAsQuoted(int i) {
    return get(i).startsWith(">") && (!flowed || lines.get(i).startsWith(">"));
  }

  boolean isSignatureSeparator(int i) {
    return lines.get(i).equals("-- ") || lines.get(i).equals("--\u00A0");
  }

  /** Whether a line is written, and not yet marked as anything but prose. */
  boolean isOwn(int i) {
    return !get(i).isEmpty() && kinds[i] == Kind.PROSE;
  }

  int[] own() {
    return IntStream.range(0, size()).filter(this::isOwn).toArray();
  }

  int nextWritten(int i) {
    int next = i + 1;
    while (next < size() && get(next).isEmpty()) {
      next++;
    }
    return next;
  }

  void mark(int from, int to, Kind kind) {
    Arrays.fill(kinds, from, Math.min(to, size()), kind);
  }

  /** Adds the prose, and records the rest as omissions and bylines. */
  void addTo(ProseBuilder prose) {
    StringBuilder kept = new StringBuilder();
    for (int i = 0; i < size(); ) {
      Kind kind = kinds[i];
      if (kind == Kind.PROSE) {
        String line = get(i).isEmpty() ? "" : lines.get(i).stripTrailing();
        kept.append(flowed && line.startsWith(" >") ? line.substring(1) : line).append('\n');
        i++;
        continue;
      }
      int start = i;
      while (i < size() && (kinds[i] == kind || get(i).isEmpty())) {
        i++;
      }
      prose.omit(kind.omission, String.join("\n", lines.subList(start, i)));
      if (kind == Kind.SIGNATURE) {
        List<String> written =
            stripped.subList(start, i).stream()
                .filter(line -> !line.isEmpty() && !RULE.matcher(line).matches())
                .toList();
        prose.byline(Byline.Origin.SIGNATURE, String.join("\n", written));
      }
      if (kept.length() > 1 && kept.charAt(kept.length() - 2) != '\n') {
        kept.append('\n');
      }
    }
    PlainProse.add(kept.toString(), prose);
  }
}
