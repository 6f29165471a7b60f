package dev.ductus.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ductus.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CorpusFilesTest {
  private static final String TEXT = "One two three four five six seven eight nine ten eleven.";

  @TempDir Path folder;
  private final List<String> warnings = new ArrayList<>();

  private Path write(String name, String text) throws IOException {
    Path file = folder.resolve(name);
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }

  private List<String> authors(Path path) {
    return CorpusFiles.read(path, warnings::add).entries().stream()
        .map(CorpusFiles.Entry::author)
        .toList();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"%s/one.txt", "%s/2019/one.txt", "%s_a_title.txt", "%s_-_a_title.txt", "%s.txt"})
  void findsTheAuthorInEachLayout(String layout) throws IOException {
    write(layout.formatted("ann"), TEXT);
    write(layout.formatted("bob"), TEXT);
    assertThat(authors(folder)).containsExactly("ann", "bob");
    assertThat(warnings).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"ZOE LEE", "Zoe Lee.", "Ｚｏｅ Ｌｅｅ", "Zoë Lee", "Zoe  Lee"})
  void aSlipInANameIsPointedOut(String slip) throws IOException {
    write("a.txt", TEXT);
    write("b.txt", TEXT);
    assertThat(authors(write("t.csv", "Zoe Lee,a.txt\n" + slip + ",b.txt\n"))).hasSize(2);
    assertThat(warnings).singleElement().asString().endsWith("are taken as two authors");
  }

  @Test
  void titlesWhereAuthorsBelongArePointedOut() throws IOException {
    write("a.txt", TEXT);
    write("b.txt", TEXT);
    authors(write("t.csv", "Emma,a.txt,Austen\nPersuasion,b.txt,Austen\n"));
    assertThat(warnings).singleElement().asString().contains("add a header");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '~',
      textBlock =
          """
          c.json # [¶{"author": "ann", "text": "A, b"},¶{"author": "bob", "text": "C; d"}¶]
          c.jsonl # [{"Author": "ann", "TEXT": "A, b"}, {"Author": "bob", "TEXT": "C; d"}]
          c.json # {"posts": [{"user": "ann", "body": "A, b"}, {"user": "bob", "body": "C; d"}]}
          c.json # {"ann": ["A, b"], "bob": ["C; d"]}
          c.json # {"author": "ann", "text": "A, b"}¶{"author": "bob", "text": "C; d"}
          c.csv # Author,Text¶ann,"A, b"¶¶bob,C; d
          c.csv # Id; TEXT ;Author name;¶1;A, b;ann;¶;;;¶2;"C; d";bob;
          c.csv # ann,"A, b"¶bob,C; d
          c.csv # ann;A, b¶bob;"C; d"
          c.tsv # ann→A, b¶bob→C; d
          c.csv # "A, b",ann¶C; d,bob
          """)
  void readsATableOfTextsHoweverItIsSaved(String name, String table) throws IOException {
    Path file = write(name, table.replace("¶", "\r\n").replace('→', '\t'));
    assertThat(CorpusFiles.read(file, warnings::add).entries())
        .map(entry -> entry.author() + ": " + entry.content().documents().get(0).text())
        .containsExactly("ann: A, b", "bob: C; d");
    assertThat(warnings).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"author,date\nann,2025-05-04\n", "1,ann,Some words\n2,bob,More words\n"})
  void aTableWithNoEvidentTextIsRefused(String table) throws IOException {
    Path file = write("c.csv", table);
    assertThatThrownBy(() -> authors(file)).hasMessageContaining("has no 'text' or 'path' column");
  }

  @Test
  void aRowWithNoTextOrAuthorIsNamedAndLeftOut() throws IOException {
    assertThat(authors(write("c.csv", "author,text\nann,\"A\nb\"\nbob, \n,C d\n")))
        .containsExactly("ann");
    assertThat(
            authors(
                write("c.json", "[{\"author\":1,\"text\":null},{\"author\":2,\"text\":\"E\"}]")))
        .containsExactly("2");
    assertThat(warnings)
        .map(warning -> warning.replaceFirst(".*, ", ""))
        .containsExactly(
            "line 4: has an empty text; passed over",
            "line 5: names no author; passed over",
            "item 1: has an empty text; passed over");
  }

  @ParameterizedTest
  @CsvSource({
    "aa - essay 1/aa - essay_2/b b - notes, aa/aa/b b, ''",
    "Ann_Lee_1/Ann_Roy_1, Ann_Lee/Ann_Roy, read as first_last_title",
    "Ann_Lee_1/Ann_Roy_1/Bob_Day_1, Ann/Ann/Bob, read as author_title_part",
    "Poet_Odes_1819/Poet_Hymns_1820/Wit_Jests_1700, Poet/Poet/Wit, ''",
    "ann 1/ann (2)/bob3, ann/ann/bob, only in their number",
    "Poet_Odes - new/Wit_Jests, Poet/Wit, ''",
    "user1/user2, user1/user2, ''",
    "ann-essay/ann-note/bob-note, ann-essay/ann-note/bob-note, names recur",
    "1_ann/2_ann/3_bob, 1/2/3, names recur"
  })
  void namesGiveTheEvidentAuthorsOrAWarning(String names, String authors, String doubt)
      throws IOException {
    for (String name : names.split("/", -1)) {
      write(name + ".txt", TEXT);
    }
    assertThat(authors(folder)).containsExactly(authors.split("/", -1));
    assertThat(String.join("\n", warnings)).contains(doubt).hasLineCount(doubt.isEmpty() ? 0 : 1);
  }

  @Test
  void anAuthorsFolderMayHoldATableAndAHiddenFileIsNamed() throws IOException {
    write("ann/posts.csv", "text\nOne two\nThree four\n");
    write("ann/.draft.txt", TEXT);
    assertThat(authors(folder)).containsExactly("ann", "ann");
    assertThat(warnings).singleElement().asString().contains(".draft.txt: is hidden");
  }

  @Test
  void aFaststylometryNameMayHoldUnderscores() throws IOException {
    write("jane_austen_-_emma.txt", TEXT);
    assertThat(authors(folder)).containsExactly("jane_austen");
  }

  @Test
  void namesEmptyAndTinyFilesAndReadsTheRest() throws IOException {
    write("a_1.txt", "");
    write("a_2.txt", "Just three words");
    write("a_3.txt", TEXT);
    assertThat(authors(folder)).containsExactly("a");
    assertThat(warnings)
        .satisfiesExactly(
            w -> assertThat(w).contains("a_1.txt"), w -> assertThat(w).contains("a_2.txt"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "\"Lee, Ann\",texts/a.txt,Title\n,texts/q.txt\n",
        "\uFEFFsep=;\r\nLee, Ann;texts\\a.txt;\r\n;;\r\n;texts\\q.txt;\r\n",
        "My corpus\nPath\tAuthor\ntexts/a.txt\tLee, Ann\ntexts/q.txt\t\n"
      })
  void readsTablesAsSpreadsheetsSaveThem(String table) throws IOException {
    write("texts/a.txt", TEXT);
    Path questioned = write("texts/q.txt", TEXT);
    Path file = write("corpus.csv", table);
    assertThat(authors(file)).containsExactly("Lee, Ann");
    assertThat(CorpusFiles.read(file, warnings::add).questioned().values())
        .containsExactly(questioned);
  }

  @Test
  void aBadRowIsNamedByItsLine() throws IOException {
    write("a.txt", TEXT);
    Path missing = write("missing.csv", "ann,a.txt\nbob,b.txt\n");
    assertThatThrownBy(() -> authors(missing)).hasMessageContainingAll("line 2", "b.txt");
    Path twice = write("twice.csv", "ann,a.txt\nbob,a.txt\n");
    assertThatThrownBy(() -> authors(twice)).hasMessageContaining("both 'ann' and 'bob'");
  }

  @Test
  void aBadLineOfJsonIsNamedAndNeverQuoted() throws IOException {
    Path file =
        write("posts.jsonl", "{\"author\": 7, \"text\": \"Hello\"}\n\n{\"text\": secret}\n");
    assertThatThrownBy(() -> authors(file))
        .isInstanceOf(BadInputException.class)
        .hasMessageEndingWith("line 3: is not one whole JSON object")
        .hasNoCause();
  }

  @Test
  void aReferenceOfNumberedFilesIsManyWriters() throws IOException {
    write("doc_1.txt", TEXT);
    write("doc_2.txt", TEXT);
    assertThat(CorpusFiles.readReference(folder, warnings::add).corpus().authors()).hasSize(2);
    assertThat(warnings).singleElement().asString().contains("another writer");
  }
}
