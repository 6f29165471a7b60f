package dev.ductus.transformers.en.referents;

import static dev.ductus.transformers.en.syntax.PatternParser.parse;

import dev.ductus.Edit;
import dev.ductus.Reason;
import dev.ductus.Token;
import dev.ductus.spi.Context;
import dev.ductus.transformers.en.syntax.EnglishTransformer;
import dev.ductus.transformers.en.syntax.TaggedSentence;
import dev.ductus.transformers.en.syntax.TokenPattern;
import dev.ductus.transformers.en.syntax.TokenPattern.Match;
import dev.ductus.transformers.en.syntax.TokenPattern.Range;
import dev.ductus.transformers.en.syntax.TokenRewrite;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Drops the words that name a subject again, where a reader cannot take the shorter form for
 * anything else. Such words are topical, and a topic that recurs in known texts names its writer.
 */
final class RepeatShortener extends EnglishTransformer {
  private static final Reason PRONOUN =
      new Reason("referents/pronoun", "Uses a pronoun for a repeated subject");
  private static final Reason HEAD =
      new Reason("referents/head", "Shortens a phrase that has just been used");

  private static final TokenPattern SUBJECT =
      parse(
          "^ ( ADV , )? {phrase {article a|an|the|this|these? } {name ADJ* NOUN+ } }"
              + " (= ADV? @tensed|VERB&BASE )");

  /** Many a noun names a person, so only these become "it". */
  private static final TokenPattern THING = parse("@referable|@named|@whole");

  private static final TokenPattern COMPOUND =
      parse(
          "the|this|these {kind ADJ&BASE&!same&!other&!whole&!entire&!new&!old&!next&!last? NOUN* }"
              + " (< ADJ|NOUN ) {head NOUN&@whole } (! @nominal|of|and|or|- )");

  private static final Pattern LINE_END = Pattern.compile("\\R");

  RepeatShortener(Context context) {
    super(context);
  }

  @Override
  protected void find(List<TaggedSentence> sentences, int index, List<Edit> edits) {
    TaggedSentence sentence = sentences.get(index);
    if (index > 0 && followsOn(sentences.get(index - 1), sentence)) {
      pronoun(sentences.get(index - 1), sentence).ifPresent(edits::add);
    }
    for (int i = 0; i < sentence.size(); i++) {
      COMPOUND
          .matchAt(sentence, i)
          .filter(match -> isOnlyOfItsKind(sentences, index, match))
          .flatMap(match -> new TokenRewrite(sentence, part(match, "kind")).toEdit(HEAD))
          .ifPresent(edits::add);
    }
  }

  private static boolean followsOn(TaggedSentence before, TaggedSentence sentence) {
    int end = before.span(0, before.size()).end();
    String gap = sentence.document().text().substring(end, sentence.span(0, 1).start());
    return !LINE_END.matcher(gap).find();
  }

  /** A pronoun in a subject's place is read as the subject before. */
  private static Optional<Edit> pronoun(TaggedSentence before, TaggedSentence sentence) {
    Optional<Match> earlier = SUBJECT.matchAt(before, before.first());
    Optional<Match> now = SUBJECT.matchAt(sentence, sentence.first());
    if (earlier.isEmpty() || now.isEmpty()) {
      return Optional.empty();
    }
    Range phrase = part(now.get(), "phrase");
    Range name = part(now.get(), "name");
    boolean plural = sentence.token(name.to() - 1).form() == Token.Form.PLURAL;
    List<String> pronouns = plural ? List.of("they", "them", "their") : List.of("it", "its");
    boolean sameThing =
        words(sentence, name).equals(words(before, part(earlier.get(), "name")))
            && (now.get().captures().containsKey("article")
                ? !sentence.word(phrase.from()).matches("an?")
                : !earlier.get().captures().containsKey("article"));
    return sameThing
            && (plural || THING.startsAt(sentence, name.to() - 1))
            && Collections.disjoint(pronouns, words(sentence))
        ? new TokenRewrite(sentence, phrase).add(pronouns.get(0)).toEdit(PRONOUN)
        : Optional.empty();
  }

  /** Whether the noun was just used, and never near here but in this same phrase. */
  private static boolean isOnlyOfItsKind(List<TaggedSentence> sentences, int index, Match match) {
    TaggedSentence sentence = sentences.get(index);
    Range head = part(match, "head");
    String noun = sentence.token(head.from()).lemma();
    List<String> phrase = words(sentence, new Range(part(match, "kind").from(), head.to()));
    boolean named = false;
    for (int near = Math.max(0, index - 3); near < Math.min(sentences.size(), index + 2); near++) {
      TaggedSentence other = sentences.get(near);
      for (int i = 0; i < other.size(); i++) {
        if (other.token(i).lemma().equals(noun)) {
          if (!phrase.equals(words(other, new Range(i + 1 - phrase.size(), i + 1)))) {
            return false;
          }
          named |= near < index || (near == index && i < head.from());
        }
      }
    }
    return named;
  }

  private static Range part(Match match, String name) {
    return Objects.requireNonNull(match.captures().get(name));
  }

  private static List<String> words(TaggedSentence sentence) {
    return words(sentence, new Range(0, sentence.size()));
  }

  private static List<String> words(TaggedSentence sentence, Range range) {
    return IntStream.range(range.from(), range.to()).mapToObj(sentence::word).toList();
  }
}
