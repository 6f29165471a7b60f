package dev.ductus.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReviewPromptTest {
  private static final String TEXT =
      "I don't trust the logs. I am the only woman on the night shift. We can't wait.\n";

  @TempDir Path folder;

  private Cli review(String answers) throws IOException {
    Path file = Files.writeString(folder.resolve("letter.txt"), TEXT);
    return Cli.pipe(
        answers, "mask", file, "--classic", "--review", "--method=contractions:direction=expand");
  }

  @Test
  void aPersonCanRejectGoBackTypeDeleteAndReturnFromTheEnd() throws IOException {
    Cli run = review("what\nn\nb\n1\nd\nn\n3\nt\nIt is \u001B urgent.\ny\n");
    assertThat(run.out()).isEqualTo("I do not trust the logs. It is urgent.\n");
    assertThat(run.err())
        .contains("Before  I don't trust the logs.", "After  I do not trust the logs.")
        .contains("may show who you are", "2  (deleted)");
  }

  @Test
  void theRestCanBeSettledAtOnce() throws IOException {
    assertThat(review("r\n").out()).isEqualTo(TEXT);
    Cli accepted = review("n\na\n");
    assertThat(accepted.out()).startsWith("I don't trust").endsWith("We cannot wait.\n");
    assertThat(accepted.err()).contains("    I am the only woman on the night shift.");
  }

  @Test
  void anUnfinishedReviewWritesNothing() throws IOException {
    for (String answers : new String[] {"y\n", "a\nq\n"}) {
      Cli run = review(answers);
      assertThat(run.status()).isEqualTo(2);
      assertThat(run.out()).isEmpty();
    }
  }
}
