package dev.ductus.detectors.verifiers;

import dev.ductus.Author;
import dev.ductus.Corpus;
import dev.ductus.Document;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** An invented writer, who fills the slots of one sentence pattern with favourites of their own. */
record Voice(int number, List<List<String>> slots) {
  private static final List<List<String>> ENGLISH =
      slots(
          "However, |But |So |And yet |Of course, |Well, |Moreover, |Then |Still, |Anyway ",
          "I think that |we can see that |it seems |perhaps |you know |maybe |clearly |",
          "the |a |this |that |every |some |our |their |my |any ",
          "garden |letter |council |teacher |engine |market |river |doctor |village |report ",
          "will |would |can't |cannot |must |should |doesn't |does not |may |might ",
          "really |never |always |just |often |simply |hardly |quite |also |",
          "follow |change |reach |help |need |cover |match |answer |replace |support ",
          "the |a |another |each |his |her |its |such a ",
          "plan |road |school |winter |price |story |bridge |office |harvest |question ",
          "in |upon |on |within |at |near |beyond |among |with |without ",
          "them|us|it|all this|those|these|others|everything",
          ", although it is late| because we said so| (if at all)|; and so it was| - as ever|"
              + ", which is enough| while they wait|",
          ". |.  |! |... |? |. ");

  private static final List<List<String>> GERMAN =
      slots(
          "Also |Doch |Nun |Dann |Freilich |Vielleicht |Trotzdem |Außerdem |Darum |Zuletzt ",
          "wird |kann |muss |soll |will |darf |mag |würde ",
          "der |ein |dieser |jener |unser |mein |jeder |kein ",
          "Garten |Brief |Lehrer |Markt |Fluss |Arzt |Bericht |Nachbar ",
          "wohl |nie |immer |eben |oft |kaum |auch |schon |noch |",
          "die |eine |seine |ihre |jede |solche ",
          "Straße |Schule |Brücke |Ernte |Frage |Geschichte ",
          "bei |mit |nach |vor |neben |von |unter ",
          "uns |ihnen |allen |anderen |ihm |euch ",
          "ändern|erreichen|brauchen|suchen|finden|ersetzen",
          ", obwohl es spät ist|, weil wir es sagen| (wenn überhaupt)|; und so war es|",
          ". |! |... |? |. ");

  Voice(int number) {
    this(number, ENGLISH);
  }

  static Voice german(int number) {
    return new Voice(number, GERMAN);
  }

  private static List<List<String>> slots(String... choices) {
    return Stream.of(choices).map(slot -> List.of(slot.split("\\|", -1))).toList();
  }

  static Corpus corpus(int first, int count) {
    Map<String, Author> authors = new HashMap<>();
    IntStream.range(first, first + count).forEach(i -> authors.put("w" + i, new Voice(i).known()));
    return new Corpus(authors);
  }

  Author known() {
    return Author.of(IntStream.rangeClosed(1, 4).mapToObj(i -> text(i, 25)).toList());
  }

  Document questioned() {
    return text(0, 30);
  }

  Document text(int topic, int sentences) {
    Random taste = new Random(number * 7919L + 1_000_003);
    List<double[]> weights =
        slots.stream()
            .map(slot -> taste.doubles(slot.size()).map(w -> Math.pow(w, 2) + 0.02).toArray())
            .toList();
    Random chance = new Random(taste.nextLong() + topic * 104_729L);
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < sentences * slots.size(); i++) {
      double[] odds = weights.get(i % slots.size());
      int choice = chance.nextInt(odds.length);
      while (chance.nextDouble() > odds[choice]) {
        choice = chance.nextInt(odds.length);
      }
      text.append(slots.get(i % slots.size()).get(choice));
    }
    return Document.of(text.toString().strip());
  }
}
