package dev.ductus.detectors.identifiers;

import com.google.common.base.Suppliers;
import dev.ductus.Author;
import dev.ductus.Corpus;
import dev.ductus.Detection;
import dev.ductus.Detector;
import dev.ductus.Document;
import dev.ductus.Evidence;
import dev.ductus.Score;
import dev.ductus.Span;
import dev.ductus.UnavailableException;
import dev.ductus.detectors.identifiers.Mention.Type;
import dev.ductus.internal.Neural;
import dev.ductus.spi.Context;
import dev.ductus.stylometry.Fingerprint;
import dev.ductus.stylometry.Trait;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/** Runs the finders that the wanted kinds need, and reports each thing once, under one kind. */
final class IdentifierDetector implements Detector {
  private static final Set<IdentifierKind> SHARED_WORDS =
      EnumSet.of(IdentifierKind.MISSPELLING, IdentifierKind.TOPIC_WORD, IdentifierKind.HABIT);
  private static final Score FOREIGN = Score.abstain("The text does not look like English");

  private final Context context;
  private final Set<IdentifierKind> kinds;
  private final NameLexicon lexicon;
  private final Supplier<WriterIdentity> identity;
  private final Supplier<Fingerprint> fingerprint;

  IdentifierDetector(Context context, Set<IdentifierKind> kinds, Author author) {
    this.context = context;
    this.kinds = kinds;
    this.lexicon = new NameLexicon(context);
    this.identity = Suppliers.memoize(() -> identify(author));
    this.fingerprint = Suppliers.memoize(() -> Fingerprint.of(author, context.analyzer()));
  }

  private WriterIdentity identify(Author author) {
    WriterIdentity writer = new WriterIdentity(lexicon);
    for (Document known : author.texts()) {
      writer.learn(ScannedText.of(new FoldedText(known.text()), lexicon), known.bylines());
    }
    return writer;
  }

  @Override
  public Detector fit(Corpus known) {
    return new IdentifierDetector(
        context, kinds, known.authors().values().stream().reduce(Author.UNKNOWN, Author::plus));
  }

  @Override
  public Detection detect(Document document) {
    Search search = new Search(document);
    if (!SHARED_WORDS.containsAll(kinds)) {
      search.findMentions();
    }
    if (kinds.contains(IdentifierKind.LOOK_ALIKE)) {
      search.findLookAlikes();
    }
    if (kinds.stream().anyMatch(SHARED_WORDS::contains)) {
      search.findSharedWords();
    }
    return search.detection();
  }

  @Override
  public void preload() {
    context.analyzer().preload();
    if (kinds.contains(IdentifierKind.NAME)) {
      new Search(Document.of("")).recognise("Sam");
    }
  }

  /** One document's findings. */
  private final class Search {
    private final Document document;
    private final FoldedText folded;
    private final List<Item> items = new ArrayList<>();
    private final Map<IdentifierKind, Score> abstentions = new EnumMap<>(IdentifierKind.class);
    private final List<String> warnings = new ArrayList<>();

    private record Item(IdentifierKind kind, String type, Evidence evidence) {}

    Search(Document document) {
      this.document = document;
      this.folded = new FoldedText(document.text());
    }

    void findMentions() {
      ScannedText scanned = ScannedText.of(folded, lexicon);
      String text = scanned.text();
      // What is removed whole is not reported piece by piece as well.
      List<Mention> removed = new ArrayList<>();
      scanned.signOffs().forEach(found -> removed.add(new Mention(Type.SIGN_OFF, found.span())));
      removed.addAll(OnlineAddresses.queries(text));
      removed.removeIf(mention -> !kinds.contains(mention.type().kind()));
      BitSet taken = Mention.cover(removed);
      Referents.group(text, Mention.disjoint(removed)).forEach(this::add);

      WriterIdentity writer = identity.get().copy();
      writer.learn(scanned, document.bylines());
      CasedWords words = new CasedWords(text, Mention.cover(scanned.patterned()), lexicon);
      List<Mention> own = outside(WriterMentions.find(scanned, words, writer, lexicon), taken);
      boolean apart = kinds.contains(IdentifierKind.WRITER);
      List<Mention> ownNames = own.stream().filter(found -> found.type() == Type.PERSON).toList();
      List<List<Mention>> groups =
          new ArrayList<>(
              Referents.group(text, own.stream().filter(m -> m.type() != Type.PERSON).toList()));
      if (!ownNames.isEmpty()) {
        groups.add(0, ownNames);
      }
      groups.forEach(
          group -> add(apart ? IdentifierKind.WRITER : group.get(0).type().kind(), group));
      taken.or(Mention.cover(own));

      List<Mention> others = new ArrayList<>(scanned.patterned());
      if (kinds.contains(IdentifierKind.NAME)) {
        // The names in an address are names still, unless the address is reported whole.
        List<Mention> whole = new ArrayList<>(others);
        whole.removeIf(m -> m.type() == Type.ADDRESS && !kinds.contains(IdentifierKind.ADDRESS));
        others.addAll(names(new CasedWords(text, Mention.cover(whole), lexicon)));
      }
      others.removeIf(mention -> !kinds.contains(mention.type().kind()));
      Referents.group(text, outside(Mention.disjoint(others), taken)).forEach(this::add);
    }

    /** Returns the parts of the mentions that are not taken and hold a letter or a digit. */
    private List<Mention> outside(List<Mention> mentions, BitSet taken) {
      List<Mention> parts = new ArrayList<>();
      for (Mention mention : mentions) {
        if (!mention.touches(taken)) {
          parts.add(mention);
          continue;
        }
        int start = -1;
        int end = -1;
        for (int at = mention.start(); at <= mention.end(); at++) {
          if (at == mention.end() || taken.get(at)) {
            if (start >= 0) {
              parts.add(new Mention(mention.type(), new Span(start, end)));
            }
            start = -1;
          } else if (Character.isLetterOrDigit(folded.text().charAt(at))) {
            start = start < 0 ? at : start;
            end = at + 1;
          }
        }
      }
      return parts;
    }

    private List<Mention> names(CasedWords words) {
      if (!context.analyzer().understands(Document.of(folded.text()))) {
        abstentions.put(IdentifierKind.NAME, FOREIGN);
        return List.of();
      }
      return ProperNames.find(words, recognise(folded.text()), lexicon, context);
    }

    List<Mention> recognise(String text) {
      if (context.settings().classic() || text.isBlank()) {
        return List.of();
      }
      try {
        return Neural.require("identifiers", () -> NameRecogniser.find(context, text));
      } catch (UnavailableException e) {
        if (context.settings().fallback()) {
          warnings.add("Names were sought by the classic path: " + e.getMessage());
        } else {
          abstentions.put(IdentifierKind.NAME, Score.abstain(e.getMessage() + ""));
        }
        return List.of();
      }
    }

    void findLookAlikes() {
      Map<String, List<Span>> uses = new LinkedHashMap<>();
      for (Span span : LookAlikes.find(document.text())) {
        uses.computeIfAbsent(span.of(document.text()), word -> new ArrayList<>()).add(span);
      }
      IdentifierKind kind = IdentifierKind.LOOK_ALIKE;
      uses.forEach(
          (word, spans) ->
              items.add(new Item(kind, "word", new Evidence(kind.label(), word, 1, spans))));
    }

    void findSharedWords() {
      if (fingerprint.get().total(Trait.WORDS) == 0) {
        SHARED_WORDS.forEach(k -> abstentions.put(k, Score.abstain("There are no known texts")));
      } else if (!context.analyzer().understands(document)) {
        SHARED_WORDS.forEach(kind -> abstentions.put(kind, FOREIGN));
      } else {
        SharedWords shared = new SharedWords(context, fingerprint.get(), document);
        for (IdentifierKind kind : SHARED_WORDS) {
          shared.find(kind).forEach(evidence -> items.add(new Item(kind, "word", evidence)));
        }
      }
    }

    private void add(List<Mention> group) {
      add(group.get(0).type().kind(), group);
    }

    private void add(IdentifierKind kind, List<Mention> group) {
      Span longest =
          group.stream()
              .map(Mention::span)
              .max(Comparator.comparingInt(Span::length))
              .orElseThrow();
      String description = folded.typed(longest).replaceAll("\\s+", " ");
      List<Span> spans = group.stream().map(mention -> folded.toSource(mention.span())).toList();
      items.add(
          new Item(
              kind,
              group.get(0).type().label(),
              new Evidence(kind.label(), description, 1, spans)));
    }

    Detection detection() {
      items.removeIf(item -> !kinds.contains(item.kind()));
      items.sort(Comparator.comparing(Item::kind));
      Map<String, Score> scores = new LinkedHashMap<>();
      for (IdentifierKind kind : kinds) {
        long count = items.stream().filter(item -> item.kind() == kind).count();
        scores.put(kind.label(), abstentions.getOrDefault(kind, Score.of((double) count)));
      }
      List<Evidence> byType = new ArrayList<>();
      for (Item item : items) {
        Evidence found = item.evidence();
        byType.add(new Evidence(item.type(), found.description(), found.weight(), found.spans()));
      }
      Detection detection =
          Detection.of(scores)
              .withEvidence(items.stream().map(Item::evidence).toList())
              .withDetails(Detection.of(scores).withEvidence(byType));
      for (String warning : warnings) {
        detection = detection.withWarning(warning);
      }
      return detection;
    }
  }
}
