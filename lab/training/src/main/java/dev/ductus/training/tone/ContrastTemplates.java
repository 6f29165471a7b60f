package dev.ductus.training.tone;

import com.google.common.base.Splitter;
import dev.ductus.language.BundledResource;
import dev.ductus.language.en.tone.AbuseCategory;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.regex.Pattern;

/**
 * Draws model-written pairs of abuse and a harmless sentence that looks like it. Both sides get the
 * same group, the same insult and the same small talk, so that only the difference can be learnt.
 */
final class ContrastTemplates {
  /** A sentence, which is harmless if it has no category. */
  record Sentence(String text, List<AbuseCategory> categories) {}

  /** The first explains the form, and defines the names that the others use. */
  private static final List<String> FILES =
      List.of("templates", "threats", "hate", "bullying", "comments", "quotations", "harmless");

  private static final int LEAST_DRAWS = 3;
  private static final int MOST_DRAWS = 50;
  private static final Pattern NAME = Pattern.compile("@[a-z]+");
  private static final Pattern CHOICE = Pattern.compile("\\{([^}]*)}");
  private static final Pattern ARTICLE = Pattern.compile("\\b([Aa]) (?=[aeio]|ug)");
  private static final String OPENINGS =
      "|||||||||honestly, |look, |well, |ok so |listen, |and |but |seriously, |hey, |lol |you know"
          + " what, |by the way, |just so you know, |to be honest ";
  private static final String ENDINGS =
      "||||||||||!|!| lol|, mate|, trust me|, i mean it|, okay?|, that's all|...|, my friend";

  private final Map<String, String> names = new HashMap<>();
  private final Random random;

  private ContrastTemplates(long seed) {
    this.random = new Random(seed);
  }

  /** Returns several draws of each line, and more of a line with more choices. */
  static List<Sentence> draw(long seed) {
    ContrastTemplates templates = new ContrastTemplates(seed);
    List<Sentence> sentences = new ArrayList<>();
    List<AbuseCategory> categories = List.of();
    for (String line : lines()) {
      if (line.matches("@\\w+ = .*")) {
        templates.names.put(line.substring(0, line.indexOf(' ')), line.replaceFirst(".*? = ", ""));
      } else if (line.startsWith("[")) {
        categories =
            Splitter.onPattern("\\W")
                .omitEmptyStrings()
                .splitToStream(line.toUpperCase(Locale.ROOT))
                .map(AbuseCategory::valueOf)
                .toList();
      } else {
        for (int i = templates.draws(line); i > 0; i--) {
          templates.add(line, categories, sentences);
        }
      }
    }
    return sentences;
  }

  private int draws(String line) {
    String abuse = Splitter.on('\t').omitEmptyStrings().splitToList(line).get(0);
    double ways =
        CHOICE
            .matcher(NAME.matcher(abuse).replaceAll(m -> "{" + choices(m.group()) + "}"))
            .results()
            .mapToDouble(choice -> Splitter.on('|').splitToList(choice.group(1)).size())
            .reduce(1, (a, b) -> a * b);
    return (int) Math.min(MOST_DRAWS, LEAST_DRAWS + Math.sqrt(ways) / 2);
  }

  private String choices(String name) {
    return Objects.requireNonNull(names.get(name), name);
  }

  private void add(String line, List<AbuseCategory> categories, List<Sentence> sentences) {
    Map<String, String> drawn = new HashMap<>();
    String named =
        NAME.matcher(line)
            .replaceAll(m -> drawn.computeIfAbsent(m.group(), name -> pick(choices(name))));
    String chosen = CHOICE.matcher(named).replaceAll(m -> pick(m.group(1)));
    String pair = ARTICLE.matcher(chosen).replaceAll("$1n ");
    String typed = random.nextInt(4) == 0 ? pair.replace("'", "") : pair;
    List<String> sides =
        Splitter.on('\t')
            .splitToList(
                random.nextInt(10) == 0 ? typed.replaceAll("(?i)\\byou\\b(?!')", "u") : typed);
    String opening = pick(OPENINGS);
    String ending = pick(ENDINGS);
    for (int side = 0; side < sides.size(); side++) {
      if (!sides.get(side).isBlank()) {
        String text = opening + sides.get(side).replaceFirst("\\.$", ending);
        sentences.add(new Sentence(text, side == 0 ? categories : List.of()));
      }
    }
  }

  private String pick(String choices) {
    List<String> all = Splitter.on('|').splitToList(choices);
    return all.get(random.nextInt(all.size()));
  }

  private static List<String> lines() {
    return FILES.stream()
        .flatMap(file -> BundledResource.lines(ContrastTemplates.class, file + ".txt").stream())
        .toList();
  }
}
