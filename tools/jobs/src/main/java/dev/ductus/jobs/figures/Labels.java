package dev.ductus.jobs.figures;

import com.google.common.collect.ImmutableSet;
import java.util.ArrayList;
import java.util.List;

/** What a figure calls each of its items, and the class, such as an author, that colours it. */
public final class Labels {
  /** A longer legend would dwarf its figure, and its symbols would repeat. */
  private static final int MOST_KEYS = 84;

  private final List<String> names;
  private final List<String> classes;
  private final List<String> distinct;

  /**
   * Takes a name and a class for each item. An empty name is not drawn, and an empty class is grey.
   * Classes take their colours in the order of {@code legend}.
   */
  public Labels(List<String> names, List<String> classes, List<String> legend) {
    this.names = names.stream().map(Lettering::shortened).toList();
    this.classes = List.copyOf(classes);
    distinct = ImmutableSet.copyOf(legend.stream().filter(c -> !c.isEmpty()).toList()).asList();
  }

  long named() {
    return names.stream().filter(name -> !name.isEmpty()).count();
  }

  String name(int item) {
    return names.get(item);
  }

  Symbol symbol(int item) {
    return new Symbol(distinct.indexOf(classes.get(item)));
  }

  double widest() {
    return Lettering.LABEL.widest(names);
  }

  /** Returns numbers in the place of the names, and adds their key to a frame. */
  Labels numbered(Frame frame) {
    frame.nextLegend();
    List<String> numbers = new ArrayList<>();
    int number = 0;
    for (int item = 0; item < names.size(); item++) {
      numbers.add(name(item).isEmpty() ? "" : String.valueOf(++number));
      if (!name(item).isEmpty()) {
        frame.key(number + " " + name(item), symbol(item), false);
      }
    }
    return new Labels(numbers, classes, distinct);
  }

  void addKeys(Frame frame) {
    for (int i = 0; distinct.size() <= MOST_KEYS && i < distinct.size(); i++) {
      frame.key(distinct.get(i), new Symbol(i), false);
    }
  }
}
