package dev.ductus.jobs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ductus.BadInputException;
import dev.ductus.Evidence;
import dev.ductus.Settings;
import dev.ductus.Toolkit;
import dev.ductus.documents.DocumentFile;
import java.io.ByteArrayInputStream;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class MaskReviewTest {
  private static final Toolkit KIT = Toolkit.load(Settings.defaults().withClassic(true));
  private static final Masking JOB =
      Masking.of(KIT).withMethod(OperatorName.parse("mask:steps=contractions+typography"));

  private static DocumentFile file(String name, String text) {
    return InputFiles.standard(warning -> {})
        .open(name, new ByteArrayInputStream(text.getBytes(UTF_8)));
  }

  private static String text(MaskReview review) {
    return review.report().text().orElseThrow();
  }

  @Test
  void startsAsTheMaskedTextAndJudgesTheTextAsReviewed() {
    Path letter = Path.of("../../examples/letter.txt");
    Masking job = Masking.of(KIT).withKnown(Path.of("../../examples/known"));
    MaskReview review = job.review(letter);
    MaskReport unreviewed = job.apply(letter);
    assertThat(review.report().result().text()).isEqualTo(unreviewed.result().text());
    assertThat(review.report().risk()).isEqualTo(unreviewed.risk());
    assertThat(review.passages()).anyMatch(passage -> passage.wordings().size() > 2);

    MaskReview rejected = review.withConventions(false);
    for (int i = 0; i < review.passages().size(); i++) {
      rejected = rejected.choose(i, 0);
    }
    MaskReport report = rejected.report();
    assertThat(report.result().text()).isEqualTo(report.result().output().source());
    assertThat(report.risk().after()).isEqualTo(unreviewed.risk().before());
    assertThat(report.withheld()).contains("masking fell short");
  }

  @Test
  void typedWordsAreBlankedAndRetypedAsTheRestAre() {
    String letter = "It's late. The doors are shut.\n\nKind regards,\nWanda Sample\n";
    MaskReview review = JOB.blanking("dock 9").review(file("a.txt", letter));
    MaskReview typed =
        review.retype(1, "Wanda's key is at\nDock 9, so I was\u200B the one who shut it.");
    assertThat(text(typed))
        .endsWith("[NAME]’s key is at [REDACTED], so I was the one who shut it.\n");
    assertThat(typed.remainingIn(1)).map(Evidence::label).containsExactly("self-description");
    assertThat(typed.remainingIn(0)).isEmpty();
    assertThat(text(typed.choose(1, 0))).contains("The doors are shut.").doesNotContain("Wanda");
  }

  @Test
  void aSentenceCanGoWithItsLinkButNotWithAProtectedPhrase() {
    String page =
        "See [the rota](https://example.org/r) and `code`. The **big data** unit is slow.\n";
    MaskReview review = JOB.protecting("big data").review(file("a.md", page));
    assertThat(text(review.retype(0, "").retype(1, "Our big data unit lags.")))
        .isEqualTo("Our **big data** unit lags.\n");
    assertThatThrownBy(() -> review.retype(1, "It is slow.")).isInstanceOf(BadInputException.class);
  }

  @Test
  void aReviewerIsAskedAboutTheDraftAndARefusedTextHasNoPassages() {
    Masking expanding =
        Masking.of(KIT).withMethod(OperatorName.parse("contractions:direction=expand"));
    Masking picky = expanding.reviewedBy((document, edit) -> edit.extent().start() > 10);
    DocumentFile two = file("a.txt", "We don't know. They can't say.");
    assertThat(picky.apply(two).text()).contains("We don't know. They cannot say.");
    assertThat(text(picky.review(two))).isEqualTo("We don't know. They cannot say.");

    String german =
        "Die Türen sind jede Nacht versperrt, und niemand prüft die Maschinen, obwohl wir es der"
            + " Leitung schon oft gesagt haben und sie es auch genau weiß.";
    MaskReview refused = JOB.review(file("de.txt", german));
    assertThat(refused.passages()).isEmpty();
    assertThat(refused.report().withheld()).isPresent();
  }
}
