package dev.ductus.detectors.identifiers;

import dev.ductus.Span;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One place in a {@link FoldedText} where an identifier stands. */
record Mention(MentionType type, Span span) {
  /** What an identifier is, whoever it belongs to. */
  enum MentionType {
    PERSON(IdentifierKind.NAME),
    PLACE(IdentifierKind.NAME),
    ORGANISATION(IdentifierKind.NAME),
    /** Any other proper name. */
    NAME(IdentifierKind.NAME),
    CONTACT(IdentifierKind.CONTACT),
    ACCOUNT(IdentifierKind.ACCOUNT),
    NETWORK(IdentifierKind.NETWORK),
    ADDRESS(IdentifierKind.ADDRESS),
    /** Words that the writer has said identify them. */
    PHRASE(IdentifierKind.WRITER),
    SIGN_OFF(IdentifierKind.SIGN_OFF),
    LINK_PARAMETER(IdentifierKind.LINK_PARAMETER);

    private final IdentifierKind kind;

    MentionType(IdentifierKind kind) {
      this.kind = kind;
    }

    IdentifierKind kind() {
      return kind;
    }

    String label() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Returns a mention for each match: its first group that took part, or else all of it. */
    List<Mention> find(Pattern pattern, String text) {
      List<Mention> found = new ArrayList<>();
      for (Matcher match = pattern.matcher(text); match.find(); ) {
        int group = 1;
        while (group <= match.groupCount() && match.start(group) < 0) {
          group++;
        }
        group %= match.groupCount() + 1;
        found.add(new Mention(this, new Span(match.start(group), match.end(group))));
      }
      return found;
    }
  }

  int start() {
    return span.start();
  }

  int end() {
    return span.end();
  }

  /** Returns mentions that do not overlap, in text order. One that is earlier in the list wins. */
  static List<Mention> disjoint(List<Mention> ranked) {
    BitSet taken = new BitSet();
    List<Mention> kept = new ArrayList<>();
    for (Mention mention : ranked) {
      if (!mention.touches(taken)) {
        taken.set(mention.start(), mention.end());
        kept.add(mention);
      }
    }
    kept.sort(Comparator.comparing(Mention::span));
    return kept;
  }

  /**
   * Joins the mentions that overlap. The longest gives its type, or else the earliest in the list.
   */
  static List<Mention> merged(List<Mention> ranked) {
    List<Mention> sorted = new ArrayList<>(ranked);
    sorted.sort(Comparator.comparingInt(Mention::start));
    List<Mention> merged = new ArrayList<>();
    for (Mention next : sorted) {
      int last = merged.size() - 1;
      if (last >= 0 && merged.get(last).span.overlaps(next.span)) {
        Mention held = merged.get(last);
        MentionType type = next.span.length() > held.span.length() ? next.type : held.type;
        merged.set(last, new Mention(type, held.span.union(next.span)));
      } else {
        merged.add(next);
      }
    }
    return merged;
  }

  /** Returns the parts of the mentions that are not taken, each from letter or digit to another. */
  static List<Mention> outside(List<Mention> mentions, BitSet taken, String text) {
    List<Mention> parts = new ArrayList<>();
    for (Mention mention : mentions) {
      if (!mention.touches(taken)) {
        parts.add(mention);
        continue;
      }
      boolean open = false;
      for (int at = mention.start(); at < mention.end(); at++) {
        if (taken.get(at)) {
          open = false;
        } else if (Character.isLetterOrDigit(text.charAt(at))) {
          int start = open ? parts.remove(parts.size() - 1).start() : at;
          parts.add(new Mention(mention.type, new Span(start, at + 1)));
          open = true;
        }
      }
    }
    return parts;
  }

  /** Returns the offsets that the mentions cover. */
  static BitSet cover(List<Mention> mentions) {
    BitSet covered = new BitSet();
    mentions.forEach(mention -> covered.set(mention.start(), mention.end()));
    return covered;
  }

  boolean touches(BitSet offsets) {
    return !offsets.get(start(), end()).isEmpty();
  }
}
