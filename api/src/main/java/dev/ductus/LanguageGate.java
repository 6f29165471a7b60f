package dev.ductus;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Keeps from an operator the documents that {@link Descriptor#forLanguages} rules out. */
record LanguageGate(Descriptor descriptor, OperatorContext scope) {
  /** Returns why the operator cannot take the document, if it cannot. */
  Optional<String> objection(Document document) {
    Optional<Locale> declared = document.language();
    if (declared.isPresent()) {
      return declared
          .filter(language -> !descriptor.supports(language))
          .map(language -> "'" + descriptor.id() + "' does not support " + name(language));
    }
    List<Locale> languages = descriptor.languages();
    if (languages.isEmpty() || languages.stream().anyMatch(l -> mayBeIn(l, document))) {
      return Optional.empty();
    }
    return Optional.of(
        languages.stream()
            .map(LanguageGate::name)
            .collect(Collectors.joining(" or ", "the text does not look like ", "")));
  }

  /** Stands in for an abstention where the answer has no room for one. */
  List<Document> require(List<Document> documents) {
    for (Document document : documents) {
      Optional<String> objection = objection(document);
      if (objection.isPresent()) {
        throw new BadInputException("Cannot use a text: " + objection.get());
      }
    }
    return documents;
  }

  /**
   * Answers a batch in order.
   *
   * @param operator answers the items with these indexes, to which there is no objection
   * @param instead answers any other item
   */
  static <R> List<R> answer(
      List<Optional<String>> objections,
      Function<List<Integer>, List<R>> operator,
      Function<String, R> instead) {
    List<Integer> taken =
        IntStream.range(0, objections.size())
            .filter(i -> objections.get(i).isEmpty())
            .boxed()
            .toList();
    List<R> answers = operator.apply(taken);
    if (taken.size() == objections.size()) {
      return answers;
    }
    if (answers.size() != taken.size()) {
      throw new DuctusException("An operator did not answer each document of a batch");
    }
    Iterator<R> next = answers.iterator();
    List<R> all = new ArrayList<>();
    objections.forEach(objection -> all.add(objection.map(instead).orElseGet(next::next)));
    return List.copyOf(all);
  }

  static String name(Locale language) {
    return language.getDisplayLanguage(Locale.ENGLISH);
  }

  private boolean mayBeIn(Locale language, Document document) {
    return language.equals(Locale.ROOT)
        || scope.findAnalyzer(language).map(found -> found.understands(document)).orElse(true);
  }
}
