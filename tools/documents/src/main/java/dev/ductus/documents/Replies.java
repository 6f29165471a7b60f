package dev.ductus.documents;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;

/** Finds, by the marks that English mail programs leave, what a sender quoted and how they sign. */
final class Replies {
  static final String QUOTE = "quoted reply";
  static final String SIGNATURE = "signature";

  private static final Pattern THREAD =
      Pattern.compile(
          "(?i)-{2,}+ ?(?:original|forwarded) message ?-{2,}+|begin forwarded message:|_{20,}+");
  private static final Pattern HEADER = Pattern.compile("(?i)\\*?(?:sent|date|to|subject):.*");
  private static final Pattern ATTRIBUTION =
      Pattern.compile("(?i).{0,300}\\b(?:wrote|writes|schrieb.{0,80}|a écrit ?|escribió):");
  private static final Pattern DATED = Pattern.compile("(?:On|In article|At) .*\\d.*");
  private static final Pattern DEVICE =
      Pattern.compile("(?i)sent (?:from|with|via) .{1,40}|get outlook for .{1,20}");
  private static final Pattern SIGN_OFF =
      Pattern.compile(
          "(?i)(?:(?:best|kind|warm|with best) (?:regards|wishes)|regards|best|all the best|cheers"
              + "|(?:many )?thanks|thank you|(?:yours )?(?:sincerely|faithfully|truly)|yours),");
  private static final int LONGEST_SIGNATURE = 8;
  private static final int WIDEST_SIGNATURE = 60;

  private final List<String> lines;
  private final String[] kinds;

  private Replies(String body) {
    lines = body.lines().toList();
    kinds = new String[lines.size()];
  }

  /** Returns the sender's own lines, and records the rest as omissions. */
  static String strip(String body, ProseBuilder prose) {
    Replies replies = new Replies(body);
    replies.markQuotes();
    replies.markSignature();
    return replies.rest(prose);
  }

  private void markQuotes() {
    for (int i = 0; i < lines.size(); i++) {
      if (startsThread(i)) {
        mark(i, lines.size(), QUOTE);
        return;
      }
      if (line(i).startsWith(">")) {
        kinds[i] = QUOTE;
      } else if (ATTRIBUTION.matcher(line(i)).matches()) {
        // A long attribution is wrapped, and then its date is on the line before.
        int start =
            !DATED.matcher(line(i)).matches() && DATED.matcher(line(i - 1)).matches() ? i - 1 : i;
        String next = line(nextWritten(i));
        boolean dated = DATED.matcher(line(start)).matches();
        if (next.startsWith(">") || (dated && next.isEmpty())) {
          mark(start, i + 1, QUOTE);
        } else if (dated && (line(start) + line(i)).contains("@")) {
          mark(start, lines.size(), QUOTE);
          return;
        }
      }
    }
  }

  private boolean startsThread(int i) {
    boolean rule = line(i).startsWith("_");
    int from = rule ? nextWritten(i) : i;
    return (!rule && THREAD.matcher(line(i)).matches())
        || ((!rule || THREAD.matcher(line(i)).matches())
            && line(from).matches("\\*?From:.+")
            && HEADER.matcher(line(nextWritten(from))).matches());
  }

  private void markSignature() {
    List<Integer> own = new ArrayList<>();
    for (int i = 0; i < lines.size(); i++) {
      if (kinds[i] == null && !line(i).isEmpty()) {
        own.add(i);
      }
    }
    int start = own.size();
    boolean brief = true;
    for (int n = own.size() - 1; n > 0; n--) {
      String line = line(own.get(n));
      boolean near = own.size() - n <= LONGEST_SIGNATURE;
      if (lines.get(own.get(n)).equals("-- ")
          || (near && line.equals("--"))
          || (near && brief && SIGN_OFF.matcher(line).matches())
          || (n == own.size() - 1 && DEVICE.matcher(line).matches())) {
        start = n;
      }
      brief = start == n || (brief && line.length() <= WIDEST_SIGNATURE);
    }
    own.subList(start, own.size()).forEach(i -> kinds[i] = SIGNATURE);
  }

  private String rest(ProseBuilder prose) {
    StringBuilder kept = new StringBuilder();
    for (int i = 0; i < lines.size(); ) {
      String kind = kinds[i];
      if (kind == null) {
        kept.append(lines.get(i++)).append('\n');
        continue;
      }
      int start = i;
      while (i < lines.size() && (kind.equals(kinds[i]) || line(i).isEmpty())) {
        i++;
      }
      prose.omit(kind, String.join("\n", lines.subList(start, i)));
      if (kept.length() > 1 && kept.charAt(kept.length() - 2) != '\n') {
        kept.append('\n');
      }
    }
    return kept.toString();
  }

  private void mark(int from, int to, String kind) {
    Arrays.fill(kinds, from, to, kind);
  }

  private int nextWritten(int i) {
    int next = i + 1;
    while (next < lines.size() && line(next).isEmpty()) {
      next++;
    }
    return next;
  }

  private String line(int i) {
    return i < 0 || i >= lines.size() ? "" : lines.get(i).strip();
  }
}
