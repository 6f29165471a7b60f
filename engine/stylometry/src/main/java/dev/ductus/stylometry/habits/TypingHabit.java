package dev.ductus.stylometry.habits;

import static dev.ductus.stylometry.habits.Habit.Group.PUNCTUATION;
import static dev.ductus.stylometry.habits.Habit.Group.SHAPE;
import static dev.ductus.stylometry.habits.Habit.Group.SPELLING;
import static dev.ductus.stylometry.habits.Habit.Group.TYPOGRAPHY;

import java.util.Locale;

/** The habits that rules find. They come first in the inventory, so an ordinal is an index. */
enum TypingHabit {
  LINE_BREAK(TYPOGRAPHY, "line breaks"),
  BLANK_LINE(TYPOGRAPHY, "blank lines"),
  WRAPPED_LINE(TYPOGRAPHY, "line breaks inside a sentence"),
  INDENT(TYPOGRAPHY, "indented lines"),
  TRAILING_SPACE(TYPOGRAPHY, "spaces at the end of a line"),
  TWO_SPACES_AFTER_STOP(TYPOGRAPHY, "two spaces after a sentence"),
  EXTRA_SPACE(TYPOGRAPHY, "extra spaces between words"),
  SPACE_BEFORE_MARK(TYPOGRAPHY, "a space before punctuation"),
  NO_SPACE_AFTER_MARK(TYPOGRAPHY, "no space after punctuation"),
  UNUSUAL_SPACE(TYPOGRAPHY, "no-break or invisible spaces"),
  STRAIGHT_APOSTROPHE(TYPOGRAPHY, "the straight apostrophe (')"),
  CURLY_APOSTROPHE(TYPOGRAPHY, "the curly apostrophe (’)"),
  ACCENT_APOSTROPHE(TYPOGRAPHY, "an accent as apostrophe (´ or `)"),
  STRAIGHT_QUOTE(TYPOGRAPHY, "straight double quotes"),
  CURLY_QUOTE(TYPOGRAPHY, "curly double quotes"),
  ELLIPSIS_CHARACTER(TYPOGRAPHY, "the ellipsis character (…)"),
  EN_DASH(TYPOGRAPHY, "en dashes (–)"),
  EM_DASH(TYPOGRAPHY, "em dashes (—)"),
  DOUBLE_HYPHEN(TYPOGRAPHY, "double hyphens (--)"),
  SPACED_HYPHEN(TYPOGRAPHY, "a hyphen as a dash"),

  FINAL_STOP(PUNCTUATION, "a final full stop"),
  FINAL_QUESTION(PUNCTUATION, "a final question mark"),
  FINAL_EXCLAMATION(PUNCTUATION, "a final exclamation mark"),
  FINAL_ELLIPSIS(PUNCTUATION, "a final ellipsis"),
  FINAL_COLON(PUNCTUATION, "a final colon"),
  NO_FINAL_MARK(PUNCTUATION, "no final punctuation"),
  STOP(PUNCTUATION, "full stops"),
  COMMA(PUNCTUATION, "commas"),
  COMMA_BEFORE_AND(PUNCTUATION, "a comma before \"and\" or \"or\""),
  COMMA_BEFORE_BUT(PUNCTUATION, "a comma before \"but\""),
  NO_COMMA_BEFORE_BUT(PUNCTUATION, "no comma before \"but\""),
  COMMA_BEFORE_CLAUSE(PUNCTUATION, "a comma before \"which\", \"so\" or \"because\""),
  COMMA_BEFORE_PRONOUN(PUNCTUATION, "a comma before a subject pronoun"),
  COMMA_AFTER_OPENER(PUNCTUATION, "a comma after a sentence's first word"),
  NO_COMMA_AFTER_OPENER(PUNCTUATION, "no comma after an opener such as \"Well\""),
  SEMICOLON(PUNCTUATION, "semicolons"),
  COLON(PUNCTUATION, "colons"),
  QUESTION(PUNCTUATION, "question marks"),
  EXCLAMATION(PUNCTUATION, "exclamation marks"),
  REPEATED_MARK(PUNCTUATION, "repeated marks (!! or ?!)"),
  TWO_DOTS(PUNCTUATION, "two dots"),
  THREE_DOTS(PUNCTUATION, "three dots"),
  MANY_DOTS(PUNCTUATION, "four dots or more"),
  SINGLE_QUOTE(PUNCTUATION, "single quotes"),
  MARK_INSIDE_QUOTE(PUNCTUATION, "a stop or comma inside closing quotes"),
  MARK_OUTSIDE_QUOTE(PUNCTUATION, "a stop or comma outside closing quotes"),
  PARENTHESIS(PUNCTUATION, "parentheses"),
  BRACKET(PUNCTUATION, "square brackets or braces"),
  HYPHEN(PUNCTUATION, "hyphenated words"),
  SLASH(PUNCTUATION, "slashes"),
  AMPERSAND(PUNCTUATION, "ampersands"),
  ASTERISK(PUNCTUATION, "asterisks"),
  UNDERSCORE(PUNCTUATION, "underscores"),
  PERCENT(PUNCTUATION, "percent signs"),
  CURRENCY(PUNCTUATION, "currency signs"),
  SYMBOL(PUNCTUATION, "other symbols (+, =, ~)"),
  LIST_ITEM(PUNCTUATION, "list items"),
  LINK(PUNCTUATION, "links and addresses"),
  TAG(PUNCTUATION, "hashtags and mentions"),
  EMOJI(PUNCTUATION, "emoji"),
  EMOTICON(PUNCTUATION, "emoticons such as :)"),

  LOWER_CASE_I(SPELLING, "lower-case \"i\""),
  LOWER_CASE_START(SPELLING, "sentences that start in lower case"),
  CAPITAL_START(SPELLING, "sentences that start with a capital"),
  CAPITALISED(SPELLING, "capitalised words inside a sentence"),
  ALL_CAPITALS(SPELLING, "words in capitals"),
  SHOUTED(SPELLING, "capitals for emphasis (NOT)"),
  MIXED_CASE(SPELLING, "words in mixed case"),
  DOTTED_ABBREVIATION(SPELLING, "abbreviations with stops (U.S.)"),
  CONTRACTION(SPELLING, "contractions"),
  CONTRACTED_NOT(SPELLING, "contractions of \"not\""),
  CONTRACTED_VERB(SPELLING, "contracted verbs (it's, we'll)"),
  FULL_FORM(SPELLING, "uncontracted forms"),
  FULL_NOT(SPELLING, "uncontracted \"not\" (do not)"),
  FULL_VERB(SPELLING, "uncontracted verbs (it is, we will)"),
  POSSESSIVE(SPELLING, "possessive 's"),
  NUMERAL(SPELLING, "numerals"),
  SMALL_NUMERAL(SPELLING, "numerals below ten"),
  GROUPED_NUMERAL(SPELLING, "numerals with separators (1,000)"),
  NUMERAL_WITH_UNIT(SPELLING, "numerals with a suffix (3rd, 10k)"),
  DIGIT_FOR_LETTERS(SPELLING, "digits for letters (gr8)"),
  STRETCHED(SPELLING, "stretched words (sooo)"),
  ACCENTED(SPELLING, "letters outside ASCII"),

  SENTENCE(SHAPE, "sentences"),
  SHORT_SENTENCE(SHAPE, "sentences of up to 7 words"),
  LONG_SENTENCE(SHAPE, "sentences of 25 words or more"),
  VERY_LONG_SENTENCE(SHAPE, "sentences of 40 words or more"),
  OPENS_WITH_CONJUNCTION(SHAPE, "sentences that open with \"And\", \"But\" or \"So\""),
  OPENS_WITH_I(SHAPE, "sentences that open with \"I\""),
  OPENS_WITH_ARTICLE(SHAPE, "sentences that open with an article"),
  SHORT_WORD(SHAPE, "words of up to 3 letters"),
  MEDIUM_WORD(SHAPE, "words of 4 to 6 letters"),
  LONG_WORD(SHAPE, "words of 7 to 9 letters"),
  VERY_LONG_WORD(SHAPE, "words of 10 letters or more"),
  ENDING_LY(SHAPE, "words in -ly"),
  ENDING_ING(SHAPE, "words in -ing"),
  ENDING_ED(SHAPE, "words in -ed"),
  ABSTRACT_ENDING(SHAPE, "words in -tion, -ment, -ness or -ity");

  private final Habit.Group group;
  private final String description;

  TypingHabit(Habit.Group group, String description) {
    this.group = group;
    this.description = description;
  }

  @SuppressWarnings("EnumOrdinal") // Indices are never stored: ids are.
  int index() {
    return ordinal();
  }

  Habit habit() {
    return new Habit(
        index(), name().toLowerCase(Locale.ROOT).replace('_', '-'), description, group);
  }
}
