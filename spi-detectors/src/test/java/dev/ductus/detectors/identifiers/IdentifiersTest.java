package dev.ductus.detectors.identifiers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.ductus.Author;
import dev.ductus.Byline;
import dev.ductus.Corpus;
import dev.ductus.Detector;
import dev.ductus.Document;
import dev.ductus.Evidence;
import dev.ductus.Options;
import dev.ductus.Score;
import dev.ductus.Settings;
import dev.ductus.Span;
import dev.ductus.Toolkit;
import dev.ductus.language.BundledResource;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class IdentifiersTest {
  private static final Toolkit KIT = Toolkit.load(Settings.defaults().withClassic(true));
  private static final Detector FINDER = KIT.detector("identifiers");

  private static List<String> find(Detector finder, String label, String text) {
    return finder.detect(Document.of(text)).evidence().stream()
        .filter(item -> item.label().equals(label))
        .map(Evidence::description)
        .toList();
  }

  /**
   * Each line of a file is a text, with brackets around all that must be found. A line may instead
   * give the kinds to seek, or a byline or a known text for the texts that follow. A pilcrow is a
   * line feed, and an arrow a tab.
   */
  @TestFactory
  Stream<DynamicTest> findsExactlyWhatIsMarked() {
    return Stream.of("writer.txt", "patterns.txt", "proper-names.txt", "sentences.txt")
        .flatMap(this::cases);
  }

  private Stream<DynamicTest> cases(String file) {
    List<DynamicTest> tests = new ArrayList<>();
    String kinds = "all";
    List<String> setting = new ArrayList<>();
    boolean used = false;
    for (String line : BundledResource.lines(IdentifiersTest.class, file)) {
      if (line.startsWith("kinds ")) {
        kinds = line.substring("kinds ".length());
        setting.clear();
      } else if (line.matches("(?:STATED|AUTHOR_FIELD|SIGNATURE|MARGIN|KNOWN) .*")) {
        setting.subList(0, used ? setting.size() : 0).clear();
        setting.add(unescape(line));
        used = false;
      } else {
        Options options = Options.of("kinds", kinds);
        List<String> given = List.copyOf(setting);
        String marked = unescape(line);
        tests.add(
            dynamicTest(
                line,
                () ->
                    assertThat(mark(marked.replaceAll("[⟦⟧]", ""), options, given))
                        .isEqualTo(marked)));
        used = true;
      }
    }
    return tests.stream();
  }

  private static String unescape(String line) {
    return line.replace("¶", "\n").replace("␍", "\r").replace("→", "\t");
  }

  private static String mark(String text, Options options, List<String> setting) {
    Document document = Document.of(text);
    List<Document> known = new ArrayList<>();
    for (String line : setting) {
      String origin = line.substring(0, line.indexOf(' '));
      String words = line.substring(origin.length() + 1);
      if (origin.equals("KNOWN")) {
        known.add(Document.of(words));
      } else {
        document = document.withByline(new Byline(Byline.Origin.valueOf(origin), words));
      }
    }
    Detector finder = KIT.detector("identifiers", options).fit(Corpus.of("me", Author.of(known)));
    StringBuilder marked = new StringBuilder(text);
    finder.detect(document).evidence().stream()
        .flatMap(item -> item.spans().stream())
        .sorted(Comparator.<Span>reverseOrder())
        .forEach(span -> marked.insert(span.end(), '⟧').insert(span.start(), '⟦'));
    return marked.toString();
  }

  @Test
  void reportsEachThingOnceAndUnderOneKind() {
    String text =
        "Ms Lopez told Sam that Maria Lopez is on 020 7946 0019. Maria lied. Call me on 020 7946"
            + " 0018.\n\nKind regards,\nSam";
    assertThat(find(FINDER, "name", text)).containsExactly("Maria Lopez");
    assertThat(find(FINDER, "contact", text)).containsExactly("020 7946 0019");
    assertThat(find(FINDER, "writer", text)).containsExactly("Sam", "020 7946 0018");
    assertThat(find(FINDER, "sign-off", text)).containsExactly("Kind regards, Sam");
  }

  @Test
  void findsWhatIsSharedWithTheKnownTexts() {
    String known =
        "We definately keep the kiln hot whilst we work. ".repeat(5)
            + "The day was long and we all went home. ".repeat(30);
    Detector finder = FINDER.fit(Corpus.of("me", Author.of(Document.of(known))));
    String text = "I definately saw the kiln, and I will recieve the glaze.";
    assertThat(find(finder, "misspelling", text)).containsExactly("definately (definitely)");
    assertThat(find(finder, "topic-word", text)).containsExactly("kiln");
    assertThat(FINDER.detect(Document.of(text)).score("misspelling"))
        .isInstanceOf(Score.Abstention.class);
  }

  @Test
  void findsPetPhrasesButNeitherTopicsNorWhatEveryoneWrites() {
    String text =
        "On the other hand, the night shift is short. Just to flag, nobody came. I think that it"
            + " is late, for what it’s worth. Please let me know if you agree.";
    Stream<String> known =
        Stream.of(
            "Just to flag, the night shift is late. On the other hand, I think that we can wait,"
                + " for what it's worth. Please let me know if you can come.",
            "I think that the night shift left, just to flag it. For what it's worth, I was out."
                + " On the other hand, Sam saw them. Please let me know if you did.");
    Author writer = Author.of(known.map(Document::of).toList());
    assertThat(find(FINDER.fit(Corpus.of("me", writer)), "pet-phrase", text))
        .containsExactlyInAnyOrder("Just to flag", "for what it’s worth");
    Author itself = Author.of(Document.of(text), Document.of("We went home early."));
    assertThat(find(FINDER.fit(Corpus.of("me", itself)), "pet-phrase", text)).isEmpty();
  }

  /** The sentences were written after the rules, to measure them. */
  @Test
  void findsMostSelfDescriptionsAndFewEverydaySentences() {
    assertThat(flagged("telling.txt")).isGreaterThanOrEqualTo(43);
    assertThat(flagged("everyday.txt")).isLessThanOrEqualTo(1);
  }

  private static long flagged(String file) {
    return BundledResource.lines(IdentifiersTest.class, file).stream()
        .filter(line -> !find(FINDER, "self-description", line).isEmpty())
        .count();
  }
}
