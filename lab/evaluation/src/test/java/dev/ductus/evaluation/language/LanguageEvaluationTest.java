package dev.ductus.evaluation.language;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ductus.formats.Treebank;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LanguageEvaluationTest {
  @TempDir Path folder;

  /** Each sentence is words and their classes, as in "Dogs/NOUN bark/VERB". */
  private Treebank treebank(String... sentences) throws IOException {
    StringBuilder file = new StringBuilder();
    for (String sentence : sentences) {
      file.append("# text = ").append(sentence.replaceAll("/\\w+", "")).append('\n');
      for (String word : sentence.split(" +", -1)) {
        file.append(word.replaceAll("(.+)/(.+)", "1\t$1\t$1\t$2\t_\t_\t_\t_\t_\t_\n"));
      }
      file.append('\n');
    }
    return Treebank.read(Files.writeString(folder.resolve("a.conllu"), file));
  }

  @Test
  void anotherSystemsFileIsScoredWhateverItsSpacing() throws IOException {
    Treebank gold = treebank("Dogs/NOUN bark/VERB", "Cats/NOUN purr/VERB");
    Treebank answers = treebank("Dogs/NOUN   bark/NOUN Cats/NOUN purr/VERB");
    assertThat(LanguageEvaluation.ofAnswers(gold, answers))
        .containsEntry("sentences, F1", 0.0)
        .containsEntry("tokens, F1", 1.0)
        .containsEntry("word class", 0.75);
  }

  @Test
  void answersForAnotherTextAreRefused() throws IOException {
    Treebank gold = treebank("Dogs/NOUN bark/VERB");
    Treebank answers = treebank("Cats/NOUN purr/VERB");
    assertThatThrownBy(() -> LanguageEvaluation.ofAnswers(gold, answers))
        .hasMessageContaining("another text");
  }
}
