package dev.ductus.training.classifier;

import dev.ductus.BadInputException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** The same share of each class, held out. No held-out text is also trained on. */
record StratifiedSplit(
    List<String> labels, List<LabelledText> training, List<LabelledText> heldOut) {
  boolean ofPairs() {
    return training.get(0).texts().size() == 2;
  }

  static StratifiedSplit of(List<LabelledText> examples, double share, long seed) {
    Map<String, List<LabelledText>> classes = new TreeMap<>();
    examples.stream()
        .distinct()
        .forEach(e -> classes.computeIfAbsent(e.label(), unused -> new ArrayList<>()).add(e));
    if (classes.size() < 2) {
      throw new BadInputException(
          "A classifier needs two labels, and the data has " + classes.size());
    }
    if (examples.stream().map(example -> example.texts().size()).distinct().count() > 1) {
      throw new BadInputException("The data mixes pairs with single texts");
    }
    // The labels are not named: with the columns swapped, they would be the user's texts.
    if (classes.values().stream().anyMatch(members -> members.size() < 2)) {
      throw new BadInputException(
          "Some of the %d labels have only one text. Is the label the first column?"
              .formatted(classes.size()));
    }
    List<LabelledText> training = new ArrayList<>();
    List<LabelledText> heldOut = new ArrayList<>();
    Random random = new Random(seed);
    for (List<LabelledText> members : classes.values()) {
      Collections.shuffle(members, random);
      int count = (int) (share * members.size());
      heldOut.addAll(members.subList(0, count));
      training.addAll(members.subList(count, members.size()));
    }
    Set<List<String>> seen = training.stream().map(LabelledText::texts).collect(Collectors.toSet());
    heldOut.removeIf(example -> seen.contains(example.texts()));
    return new StratifiedSplit(List.copyOf(classes.keySet()), training, heldOut);
  }
}
