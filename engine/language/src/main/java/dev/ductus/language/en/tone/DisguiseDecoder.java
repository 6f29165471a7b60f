package dev.ductus.language.en.tone;

import dev.ductus.Document;
import dev.ductus.Edit;
import dev.ductus.Reason;
import dev.ductus.Span;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Reads words that are spaced out, starred, stretched, or spelt with look-alike characters. */
final class DisguiseDecoder {
  private static final Reason REASON = new Reason("abuse/disguise", "Spells a disguised word");
  private static final String LETTER =
      "[\\p{L}\\p{N}\\p{M}\\p{Cf}\\x{24B6}-\\x{24E9}\\x{1F130}-\\x{1F189}@$]";
  private static final Pattern WORD =
      Pattern.compile("%1$s++(?:[!*#%%&|]++%1$s++|\\*{2,}+){0,8}+".formatted(LETTER));
  private static final Pattern SPACED =
      Pattern.compile(
          "(?<!%1$s|\\w')%1$s(?:[ ._*/-]{1,3}+(?:%1$s|!)(?!%1$s)){2,40}+".formatted(LETTER));
  private static final Pattern BROKEN =
      Pattern.compile("(?<!\\w)\\p{L}{1,9}+(?:[._-]\\p{L}{1,9}+){1,3}+");
  private static final Pattern UNIT = Pattern.compile(LETTER + "|!");
  private static final Pattern UNSEEN = Pattern.compile("[\\p{M}\\p{Cf}]");
  private static final Pattern REPEAT = Pattern.compile("(.)\\1+");
  private static final Pattern STRETCH = Pattern.compile("(.)\\1\\1");
  private static final String LOOKS =
      "авсԁеһніјкморԛѕтυухԝαβεικνορτχցɡıłøᴀʙᴄᴅᴇꜰɢʜɪᴋʟᴍɴᴏᴘʀꜱᴛᴜ013457@$!|";
  private static final String MEANS =
      "abcdehhijkmopqstuyxwabeikvoptxggiloabcdefghiklmnoprstuoieastasii";
  private static final int LONGEST = 40;

  private final List<String> words;
  private final Map<String, String> exact = new HashMap<>();
  private final Map<String, String> squeezed = new HashMap<>();

  /** Looks for these lower-case words, of which the earlier wins where a disguise fits two. */
  DisguiseDecoder(List<String> words) {
    this.words = words;
    words.forEach(word -> exact.put(word, word));
    words.forEach(word -> squeezed.putIfAbsent(squeeze(word), word));
  }

  /** Returns the text with the disguised words spelt out, and with a map back. */
  Document remove(String text) {
    List<Edit> edits = new ArrayList<>();
    SPACED.matcher(text).results().forEach(run -> joinLetters(text, run, edits));
    for (MatchResult word : BROKEN.matcher(text).results().toList()) {
      String joined = fold(word.group()).replaceAll("[._-]", "");
      if (exact.containsKey(joined) && joined.length() > 3) {
        edits.add(Edit.of(new Span(word.start(), word.end()), joined, REASON));
      }
    }
    for (MatchResult word : WORD.matcher(text).results().toList()) {
      read(word.group())
          .filter(plain -> !plain.equalsIgnoreCase(word.group()))
          .ifPresent(
              plain -> edits.add(Edit.of(new Span(word.start(), word.end()), plain, REASON)));
    }
    return Document.of(text).apply(Edit.compatible(edits));
  }

  private void joinLetters(String text, MatchResult run, List<Edit> edits) {
    List<MatchResult> units = UNIT.matcher(text).region(run.start(), run.end()).results().toList();
    for (int from = 0; from < units.size(); from++) {
      // Inside a longer word that is spelt out, as in "c l a s s", a short one means nothing.
      for (int to = units.size(); to >= from + (units.size() <= 4 && from == 0 ? 3 : 4); to--) {
        String joined =
            String.join("", units.subList(from, to).stream().map(MatchResult::group).toList());
        Optional<String> word = read(joined);
        if (word.isPresent()) {
          edits.add(
              Edit.of(
                  new Span(units.get(from).start(), units.get(to - 1).end()), word.get(), REASON));
          from = to - 1;
          break;
        }
      }
    }
  }

  private Optional<String> read(String typed) {
    if (typed.length() > 4 * LONGEST
        || typed.matches("[^\\p{L}\\p{So}]*|\\p{L}\\d{3,}|\\d+\\p{L}")) {
      return Optional.empty();
    }
    String word = fold(typed);
    if (exact.containsKey(word)) {
      return Optional.of(word);
    }
    if (word.length() > 4 && word.charAt(0) == 'l' && exact.containsKey("i" + word.substring(1))) {
      return Optional.of("i" + word.substring(1));
    }
    if (word.matches("[a-z]+[*#%&][a-z*#%&]*") && word.length() > 2) {
      Pattern shape = Pattern.compile(word.replaceAll("[*#%&]", "."));
      return words.stream().filter(shape.asMatchPredicate()).findFirst();
    }
    return Optional.ofNullable(STRETCH.matcher(word).find() ? squeezed.get(squeeze(word)) : null)
        .filter(plain -> !plain.endsWith("ss") || word.endsWith("ss"));
  }

  private static String fold(String typed) {
    String bare = UNSEEN.matcher(Normalizer.normalize(typed, Normalizer.Form.NFKD)).replaceAll("");
    char[] letters = bare.toLowerCase(Locale.ROOT).toCharArray();
    for (int i = 0; i < letters.length; i++) {
      int at = LOOKS.indexOf(letters[i]);
      letters[i] = at < 0 ? letters[i] : MEANS.charAt(at);
    }
    return new String(letters);
  }

  private static String squeeze(String word) {
    return REPEAT.matcher(word).replaceAll("$1");
  }
}
