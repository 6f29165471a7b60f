package dev.ductus.metrics.en.meaning;

import dev.ductus.Token;
import dev.ductus.Token.Form;
import dev.ductus.Token.PartOfSpeech;
import dev.ductus.metrics.en.meaning.LemmaAlignment.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;

/**
 * Describes how the words of a pair were rearranged. Features name word classes and function words
 * only, so that no weight can learn a topic, and they are the same whichever text comes first.
 */
final class RearrangementFeatures {
  private static final Set<PartOfSpeech> NOMINAL =
      Set.of(PartOfSpeech.NOUN, PartOfSpeech.PROPN, PartOfSpeech.NUM, PartOfSpeech.PRON);
  private static final Set<PartOfSpeech> MODIFIER =
      Set.of(PartOfSpeech.ADJ, PartOfSpeech.ADV, PartOfSpeech.DET);

  private final SortedSet<String> features = new TreeSet<>();

  private RearrangementFeatures() {}

  static Set<String> of(LemmaAlignment pair) {
    RearrangementFeatures found = new RearrangementFeatures();
    found.describe(pair.source, pair.rewrite);
    found.describe(pair.rewrite, pair.source);
    found.features.add("bias");
    return found.features;
  }

  private void describe(Side here, Side there) {
    int strays = 0;
    int recast = 0;
    int displaced = 0;
    for (int i = 0; i < here.size(); i++) {
      int j = here.partners()[i];
      PartOfSpeech pos = here.tokens().get(i).pos();
      if (j < 0) {
        strays++;
      } else if (bearsRole(pos)) {
        String was = role(here, i);
        String now = role(there, j);
        if (!was.equals(now)) {
          recast++;
          features.add("role " + either(was, now));
          features.add("role of " + pos + " " + either(kind(was), kind(now)));
        }
        int head = head(here, i);
        int newHead = head(there, j);
        if (head >= 0 && newHead >= 0 && here.partners()[head] != newHead) {
          boolean present = here.partners()[head] >= 0 && there.partners()[newHead] >= 0;
          features.add("head of " + pos + " " + present + " " + here.tokens().get(head).pos());
        }
        displaced += describeSwap(here, there, i, j) ? 1 : 0;
      }
    }
    for (int n = 1; n <= 6; n++) {
      atLeast("strays", strays, n);
      atLeast("recast", recast, n);
      atLeast("displaced", displaced, n);
    }
    features.add("displaced " + Math.min(2, displaced) + " strays " + Math.min(3, strays));
    features.add("recast " + Math.min(3, recast) + " strays " + Math.min(3, strays));
  }

  private void atLeast(String name, int count, int least) {
    if (count >= least) {
      features.add(name + " >= " + least);
    }
  }

  /** Describes a word whose old place has gone to another word of the same text. */
  private boolean describeSwap(Side here, Side there, int i, int j) {
    boolean found = false;
    for (int step = -1; step <= 1; step += 2) {
      int beside = i + step;
      int anchor = beside < 0 ? -1 : beside >= here.size() ? there.size() : here.partners()[beside];
      int heir = anchor - step;
      if ((anchor < 0 && beside >= 0) || heir < 0 || heir >= there.size() || heir == j) {
        continue;
      }
      int other = there.partners()[heir];
      boolean crossed = other >= 0 && (other > i) != (heir > j);
      if (crossed && bearsRole(there.tokens().get(heir).pos())) {
        String was = between(here, i, other);
        String now = between(there, j, heir);
        String classes = either(here.tokens().get(i).pos(), there.tokens().get(heir).pos());
        boolean sameRole = role(here, i).equals(role(there, j));
        features.add("swap " + either(was, now));
        features.add("swap " + classes + " " + sameRole + " " + was.equals(now));
        features.add("swap " + classes + " across " + was);
        found = true;
      }
    }
    return found;
  }

  /** Names the strongest divider between two tokens. A list's items may trade places freely. */
  private static String between(Side side, int first, int second) {
    List<String> dividers = new ArrayList<>();
    for (int i = Math.min(first, second) + 1; i < Math.max(first, second); i++) {
      Token token = side.tokens().get(i);
      dividers.add(isPassive(side, i) ? "PASSIVE" : token.pos().name());
    }
    for (String divider : List.of("PASSIVE", "VERB", "AUX", "ADP", "PART", "CCONJ", "PUNCT")) {
      if (dividers.contains(divider)) {
        return divider + (divider.equals("ADP") && dividers.contains("CCONJ") ? "+CCONJ" : "");
      }
    }
    return dividers.isEmpty() ? "nothing" : "words";
  }

  /** Guesses a word's role from what opens its phrase, or from the verb that follows it. */
  private static String role(Side side, int index) {
    int left = index - 1;
    while (left >= 0 && (isInPhrase(side, left) || isListed(side, left))) {
      left--;
    }
    int right = index + 1;
    while (right < side.size() && (isInPhrase(side, right) || isListed(side, right))) {
      right++;
    }
    PartOfSpeech opener = left < 0 ? PartOfSpeech.PUNCT : side.tokens().get(left).pos();
    if (side.lemma(right).equals("'s")) {
      return "ADP of";
    } else if (opener == PartOfSpeech.ADP) {
      return side.lemma(left).equals("by") && isPassive(side, left - 1)
          ? "AGENT"
          : "ADP " + side.lemma(left);
    } else if (opener == PartOfSpeech.VERB) {
      return "PATIENT";
    }
    for (; right < side.size() && isVerbal(side, right); right++) {
      if (side.tokens().get(right).pos() == PartOfSpeech.VERB) {
        return isPassive(side, right) ? "PATIENT" : "AGENT";
      }
    }
    return isVerbal(side, right - 1) ? "SUBJECT" : opener.name();
  }

  /** Returns the word that this one modifies or, for the end of a phrase, the one it hangs from. */
  private static int head(Side side, int index) {
    if (index + 1 < side.size() && NOMINAL.contains(side.tokens().get(index + 1).pos())) {
      return index + 1;
    }
    int left = index - 1;
    while (left >= 0 && (isInPhrase(side, left) || isListed(side, left))) {
      left--;
    }
    while (left >= 0 && !bearsRole(side.tokens().get(left).pos())) {
      if (!side.tokens().get(left--).isWord()) {
        return -1;
      }
    }
    return left;
  }

  private static boolean isInPhrase(Side side, int index) {
    PartOfSpeech pos = side.tokens().get(index).pos();
    return NOMINAL.contains(pos) || MODIFIER.contains(pos) || side.lemma(index).equals("-");
  }

  private static boolean isListed(Side side, int index) {
    return side.lemma(index).equals("and") || side.lemma(index).equals("or");
  }

  private static boolean isVerbal(Side side, int index) {
    PartOfSpeech pos = side.tokens().get(index).pos();
    return pos == PartOfSpeech.VERB || pos == PartOfSpeech.AUX;
  }

  private static boolean isPassive(Side side, int index) {
    return index >= 0
        && side.tokens().get(index).form() == Form.PAST_PARTICIPLE
        && !side.lemma(index - 1).equals("have");
  }

  private static boolean bearsRole(PartOfSpeech pos) {
    return NOMINAL.contains(pos) || pos == PartOfSpeech.ADJ || pos == PartOfSpeech.VERB;
  }

  private static String kind(String role) {
    return role.startsWith("ADP") ? "ADP" : role;
  }

  private static String either(Object first, Object second) {
    return String.join("/", new TreeSet<>(List.of(first.toString(), second.toString())));
  }
}
