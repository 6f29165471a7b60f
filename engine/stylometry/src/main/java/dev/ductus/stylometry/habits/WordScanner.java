package dev.ductus.stylometry.habits;

import java.util.Set;
import java.util.regex.Pattern;

/** Finds the habits that show in a word, or in a word and the one before it. */
final class WordScanner {
  private static final Set<String> SUBJECTS =
      words("i you he she it we they that there who what here");
  private static final Set<String> CONTRACTIBLE = words("am is are will would have has had");
  private static final Set<String> NEGATABLE =
      words("do does did is are was were have has had can could will would should must");
  private static final Set<String> HOSTS_OF_IS =
      words("he she it that there who what here where how let when why");
  private static final Pattern WITH_UNIT =
      Pattern.compile(
          "[\\d.,]+'?(st|nd|rd|th|s|ish|[kmbgtxdpvwhlcf]|[kmgt]b|[kmg]?hz|[ap]m|[kcmn]m|[km]g|ml"
              + "|bn|mil|mph|lbs?|oz|ft|in|hrs?|yrs?|yo|mins?|secs?|ms|ns|bit|fps|hp|cc|kw)");
  private static final Pattern SOUNDED =
      Pattern.compile("b4|(gr|str|sk|[lmwh])8\\p{L}*|[24]\\p{L}{3,}|\\p{L}+(00|33)\\p{L}+");

  /** Words that seldom follow a real number, so the 2 or 4 before them is "to" or "for". */
  private static final Set<String> NEVER_COUNTED =
      words(
          "the a an me you u ur him her it us them my your his our their this that be go get do see"
              + " have make say know take find come tell help all much many late now sure real");

  /** Words that usually go on with "to" or "for". */
  private static final Set<String> AWAIT_PREPOSITION =
      words(
          "going want wants wanted trying try able how thanks thx looking waiting wait back time"
              + " talk talking listen ready way supposed welcome sorry up me");

  private static final Pattern ABSTRACT = Pattern.compile("(tion|sion|ment|ness|ity)s?$");

  private WordScanner() {}

  static Set<String> words(String list) {
    return Set.of(list.split(" ", -1));
  }

  /**
   * Counts one word.
   *
   * @param folded the word in lower case, with straight apostrophes
   * @param previous the folded word before it, or nothing if punctuation comes between
   */
  static void count(
      String word, String folded, String previous, boolean opens, HabitCounter tally) {
    int digits = 0;
    int capitals = 0;
    int letters = 0;
    boolean accented = false;
    boolean stretched = false;
    for (int i = 0; i < word.length(); i++) {
      char c = word.charAt(i);
      digits += Character.isDigit(c) ? 1 : 0;
      if (Character.isLetter(c)) {
        letters++;
        capitals += Character.isUpperCase(c) ? 1 : 0;
        accented |= c > 127;
        stretched |= i > 1 && c > 'Z' && c == word.charAt(i - 1) && c == word.charAt(i - 2);
      }
    }
    tally.addIf(
        (isToOrFor(previous) && NEVER_COUNTED.contains(folded))
            || (isToOrFor(folded) && AWAIT_PREPOSITION.contains(previous)),
        TypingHabit.DIGIT_FOR_LETTERS);
    if (digits > 0) {
      numeral(word, folded, digits, letters, capitals, tally);
      return;
    }
    tally.addIf(accented, TypingHabit.ACCENTED);
    tally.addIf(stretched, TypingHabit.STRETCHED);
    int apostrophe = folded.indexOf('\'');
    String stem = apostrophe < 0 ? folded : folded.substring(0, apostrophe);
    var listed = HabitInventory.BY_WORD.get(stem);
    listed.forEach(tally::add);
    boolean capital = Character.isUpperCase(word.charAt(0));
    if (stem.equals("i")) {
      tally.addIf(!capital, TypingHabit.LOWER_CASE_I);
    } else if (capitals > 1 && capitals == letters) {
      tally.add(listed.isEmpty() || letters < 3 ? TypingHabit.ALL_CAPITALS : TypingHabit.SHOUTED);
    } else if (capitals > (capital ? 1 : 0)) {
      tally.add(TypingHabit.MIXED_CASE);
    } else {
      tally.addIf(capital && !opens, TypingHabit.CAPITALISED);
    }
    if (apostrophe >= 0) {
      contraction(folded, stem, tally);
    } else {
      fullForm(folded, previous, tally);
    }
    shape(folded, letters, tally);
  }

  private static boolean isToOrFor(String word) {
    return word.equals("2") || word.equals("4");
  }

  private static void numeral(
      String word, String folded, int digits, int letters, int capitals, HabitCounter tally) {
    if (letters == 0) {
      tally.add(TypingHabit.NUMERAL);
      tally.addIf(word.length() == 1, TypingHabit.SMALL_NUMERAL);
      tally.addIf(word.indexOf(',') > 0, TypingHabit.GROUPED_NUMERAL);
    } else if (WITH_UNIT.matcher(folded).matches()) {
      tally.add(TypingHabit.NUMERAL_WITH_UNIT);
    } else {
      // Names of products, such as F16 and PS5, are in capitals or end in a longer number.
      boolean endsInNumber = digits > 1 && Character.isDigit(word.charAt(word.length() - 1));
      boolean code = capitals == letters || digits > 4 || (endsInNumber && letters < 2);
      boolean spelt = !code || SOUNDED.matcher(folded).matches();
      tally.add(spelt ? TypingHabit.DIGIT_FOR_LETTERS : TypingHabit.NUMERAL);
    }
  }

  private static void contraction(String folded, String stem, HabitCounter tally) {
    String ending = folded.substring(stem.length() + 1);
    boolean not = ending.equals("t") && stem.endsWith("n");
    boolean verb =
        switch (ending) {
          case "re", "ll", "ve", "d", "m" -> true;
          case "s" -> HOSTS_OF_IS.contains(stem);
          default -> false;
        };
    tally.addIf(not, TypingHabit.CONTRACTED_NOT);
    tally.addIf(verb, TypingHabit.CONTRACTED_VERB);
    tally.addIf(not || verb, TypingHabit.CONTRACTION);
    tally.addIf(!verb && ending.equals("s"), TypingHabit.POSSESSIVE);
  }

  private static void fullForm(String folded, String previous, HabitCounter tally) {
    boolean not = folded.equals("cannot") || (folded.equals("not") && NEGATABLE.contains(previous));
    boolean verb = CONTRACTIBLE.contains(folded) && SUBJECTS.contains(previous);
    tally.addIf(not, TypingHabit.FULL_NOT);
    tally.addIf(verb, TypingHabit.FULL_VERB);
    tally.addIf(not || verb, TypingHabit.FULL_FORM);
  }

  private static void shape(String folded, int letters, HabitCounter tally) {
    if (letters <= 6) {
      tally.add(letters <= 3 ? TypingHabit.SHORT_WORD : TypingHabit.MEDIUM_WORD);
    } else {
      tally.add(letters <= 9 ? TypingHabit.LONG_WORD : TypingHabit.VERY_LONG_WORD);
      String tail = folded.substring(folded.length() - 5);
      tally.addIf(ABSTRACT.matcher(tail).find(), TypingHabit.ABSTRACT_ENDING);
    }
    if (letters > 4) {
      tally.addIf(folded.endsWith("ly"), TypingHabit.ENDING_LY);
      tally.addIf(folded.endsWith("ing"), TypingHabit.ENDING_ING);
      tally.addIf(folded.endsWith("ed"), TypingHabit.ENDING_ED);
    }
  }
}
