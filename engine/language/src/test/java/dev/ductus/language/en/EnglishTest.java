package dev.ductus.language.en;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ductus.Document;
import dev.ductus.Sentence;
import dev.ductus.Span;
import dev.ductus.Token;
import dev.ductus.Token.Form;
import dev.ductus.Token.PartOfSpeech;
import dev.ductus.Toolkit;
import dev.ductus.language.Words;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EnglishTest {
  private static final Toolkit KIT = Toolkit.load();

  private static List<Sentence> sentences(String text) {
    return KIT.analyzer().sentences(Document.of(text));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "Prof. Lee left on Jan. 5. We stayed.|2",
        "Use v2.4.1 now.|1",
        "The U.K. team won't go.|1",
        "Bring fruit, e.g. pears. Then rest.|2"
      })
  void countsSentences(String text, int count) {
    assertThat(sentences(text)).hasSize(count);
  }

  @Test
  void aBlankLineEndsASentenceAndALineWrapDoesNot() {
    assertThat(sentences("A title\n\nThe text goes\non here.")).hasSize(2);
  }

  @Test
  void tagsCurlyApostrophesAndDashesAtTheirOwnOffsets() {
    String text = "She didn’t go—and left.";
    List<Token> tokens = sentences(text).get(0).tokens();
    assertThat(tokens)
        .extracting(t -> t.span().of(text))
        .containsExactly("She", "did", "n’t", "go", "—", "and", "left", ".");
    assertThat(tokens.get(6).lemma()).isEqualTo("leave");
    assertThat(tokens.get(6).form()).isEqualTo(Form.PAST);
  }

  @Test
  void findsWordsInAnyScript() {
    assertThat(Words.of("καλή μέρα φίλε")).hasSize(3);
    assertThat(Words.spans("🙂🙂 don't")).containsExactly(new Span(5, 10));
  }

  @Test
  void knowsWhatIsNotEnglish() {
    assertThat(
            KIT.analyzer()
                .understands(
                    Document.of(
                        "Ich habe das Buch gestern gelesen und fand es sehr gut, aber auch zu"
                            + " lang.")))
        .isFalse();
    assertThat(
            List.of(
                "ok thanks",
                "lol wtf bro",
                "i dont wanna go",
                "dunno lemme think",
                "Thank Harshit Kshitij"))
        .allMatch(text -> KIT.analyzer().understands(Document.of(text)));
    assertThat(List.of("merci beaucoup, monsieur", "jesteś bardzo głupi"))
        .noneMatch(text -> KIT.analyzer().understands(Document.of(text)));
  }

  @Test
  void namesAndAddressesHaveNoLanguage() {
    assertThat(
            List.of(
                "mostly in Los Gatos, Santa Cruz, El Cerrito, Los Altos",
                "Reserves: Oksana Hrytsenko, Tunde Adeyemi, Mehmet Yilmaz, Priya Raghavan",
                "see https://example.org/de/la/que?hl=es&por=una&para=los",
                "write to maria.de.la.luz@correo.example"))
        .allMatch(text -> KIT.analyzer().understands(Document.of(text)));
    assertThat(
            List.of(
                "Oksana vive en Los Gatos con su hermana",
                "Der Hund Und Die Katze Sind Nicht Hier",
                "schau dir das bitte an https://example.org/the/best/of/all"))
        .noneMatch(text -> KIT.analyzer().understands(Document.of(text)));
  }

  @Test
  void aPrefaceDoesNotDecideTheLanguageOfALongText() {
    String english = "I read the book yesterday and found it very good, but also too long. ";
    String german = "Ich habe das Buch gestern gelesen und fand es sehr gut, aber auch zu lang. ";
    assertThat(KIT.analyzer().understands(Document.of(english.repeat(300) + german.repeat(9000))))
        .isFalse();
    assertThat(KIT.analyzer().understands(Document.of(german.repeat(300) + english.repeat(9000))))
        .isTrue();
  }

  @ParameterizedTest
  @CsvSource({
    "buy,VERB,PAST,bought", "stop,VERB,GERUND,stopping", "visit,VERB,PAST,visited",
    "try,VERB,THIRD_PERSON,tries", "write,VERB,PAST_PARTICIPLE,written",
        "child,NOUN,PLURAL,children",
    "box,NOUN,PLURAL,boxes", "big,ADJ,COMPARATIVE,bigger", "happy,ADJ,SUPERLATIVE,happiest"
  })
  void inflects(String lemma, PartOfSpeech pos, Form form, String expected) {
    assertThat(Morphology.of(KIT).inflect(lemma, pos, form)).contains(expected);
  }

  @ParameterizedTest
  @CsvSource({"hour,an", "unit,a", "old,an", "European,a", "huge,a"})
  void choosesTheArticleBySound(String word, String article) {
    assertThat(Articles.before(word)).isEqualTo(article);
  }

  @Test
  void wordNetNeverGuessesAtParts() {
    String chain = String.join("-", "abcdefghijklmnopqrstuvwxyz".split(""));
    assertThat(WordNet.of(KIT).senses(chain, PartOfSpeech.NOUN)).isEmpty();
    assertThat(WordNet.of(KIT).senses("was", PartOfSpeech.NOUN)).isEmpty();
  }

  @Test
  void noSynonymIsObscene() {
    WordNet wordNet = WordNet.of(KIT);
    assertThat(wordNet.senses("love", PartOfSpeech.VERB))
        .flatExtracting(WordNet.Sense::synonyms)
        .contains("enjoy")
        .doesNotContain("fuck", "screw", "bang");
  }

  @ParameterizedTest
  @CsvSource({
    "hot,cold,true",
    "huge,tiny,true",
    "fair,unfair,true",
    "rise,decrease,true",
    "big,large,false",
    "buy,purchase,false"
  })
  void knowsOpposites(String first, String second, boolean opposed) {
    assertThat(WordNet.of(KIT).areOpposed(first, second)).isEqualTo(opposed);
  }

  @Test
  void commitmentsIgnoreSpellingAndNothingElse() {
    Commitments claim = Commitments.of("They won't take 2 days.");
    assertThat(Commitments.of("They will not take two days.")).isEqualTo(claim);
    assertThat(
            List.of(
                "They will take 2 days.", "They may not take 2 days.", "They won't take 3 days."))
        .noneMatch(text -> Commitments.of(text).equals(claim));
  }

  @Property(seed = "1", tries = 200)
  void tokensAreInOrderAndInBounds(@ForAll String text) {
    int at = 0;
    for (Sentence sentence : sentences(text)) {
      for (Token token : sentence.tokens()) {
        assertThat(token.span().start()).isGreaterThanOrEqualTo(at);
        at = token.span().end();
      }
    }
    assertThat(at).isLessThanOrEqualTo(text.length());
  }
}
