package dev.ductus.transformers.mask;

import com.google.common.base.Suppliers;
import dev.ductus.Author;
import dev.ductus.Document;
import dev.ductus.Operators;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Fits something, on first use, to those of a writer's known texts that can speak for them. A text
 * in another language cannot, and a text that is among its own known texts would always seem
 * exposed.
 */
final class KnownTextFilter<T> {
  private final Author author;
  private final Function<Author, T> fit;
  private final Supplier<List<Document>> understood;
  private final Supplier<T> usual;

  KnownTextFilter(Operators kit, Author author, Function<Author, T> fit) {
    this.author = author;
    this.fit = fit;
    this.understood =
        Suppliers.memoize(
            () -> author.documents().stream().filter(kit.analyzer()::understands).toList());
    this.usual = Suppliers.memoize(() -> fitTo(understood.get()));
  }

  T fittedFor(Document document, Consumer<String> warnings) {
    int foreign = author.documents().size() - understood.get().size();
    if (foreign > 0) {
      warnings.accept("Known texts passed over because they do not look like English: " + foreign);
    }
    String source = document.source().strip();
    List<Document> others =
        understood.get().stream().filter(known -> !known.text().strip().equals(source)).toList();
    if (others.size() == understood.get().size()) {
      return usual.get();
    }
    warnings.accept("The text itself was among the known texts, and was passed over there");
    return fitTo(others);
  }

  private T fitTo(List<Document> documents) {
    return fit.apply(new Author(documents, author.profile()));
  }
}
