package dev.ductus.cli;

import com.google.common.base.Splitter;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Made-up essays on one subject, by writers who each keep to their own small words and marks. */
final class SampleClass {
  private static final List<List<String>> CHOICES =
      Stream.of(
              "I think|i belive|In my opinion,|Maybe|Of course|We know that|Some say|Honestly,",
              "should|must|can|have to|shuold|will|might|need to",
              " because| becuase|, since| as|, for| cause|; indeed| when",
              "really|very|so|quite|pretty|realy|rather|too",
              " and|, and| but|, but| or|, also| plus| then",
              "your|their|our|the|thier|my|some|those")
          .map(slot -> Splitter.on('|').splitToList(slot))
          .toList();
  private static final List<String> NOUNS =
      Splitter.on(' ')
          .splitToList(
              "students teachers parents friends lessons books games tests rules sports grades"
                  + " buses lunches clubs phones coaches desks songs trips maps");
  private static final List<String> VERBS =
      Splitter.on(' ').splitToList("help change need like follow share choose keep find bring");

  private final Random random = new Random(1);

  /** Returns paragraphs by the writer with this number. */
  List<String> essay(int writer, int paragraphs) {
    Random habits = new Random(31L * writer * writer + 7919L * writer);
    List<String> own = CHOICES.stream().map(slot -> slot.get(habits.nextInt(997) % 8)).toList();
    return Stream.generate(() -> paragraph(own))
        .limit(paragraphs)
        .collect(Collectors.toCollection(ArrayList::new));
  }

  private String paragraph(List<String> own) {
    return Stream.generate(
            () ->
                String.join(
                    " ",
                    own.get(0),
                    any(NOUNS),
                    own.get(1),
                    any(VERBS),
                    any(NOUNS) + own.get(2),
                    any(NOUNS),
                    own.get(3),
                    any(VERBS),
                    any(NOUNS) + own.get(4),
                    any(VERBS),
                    own.get(5),
                    any(NOUNS) + "."))
        .limit(4)
        .collect(Collectors.joining(" "));
  }

  private String any(List<String> words) {
    return words.get(random.nextInt(words.size()));
  }
}
