package dev.ductus.detectors.identifiers;

import com.google.common.base.Suppliers;
import dev.ductus.Author;
import dev.ductus.Corpus;
import dev.ductus.Detection;
import dev.ductus.Detector;
import dev.ductus.Document;
import dev.ductus.Evidence;
import dev.ductus.Span;
import dev.ductus.UnavailableException;
import dev.ductus.detectors.identifiers.Mention.MentionType;
import dev.ductus.models.NeuralAttempt;
import dev.ductus.spi.Context;
import dev.ductus.stylometry.Fingerprint;
import dev.ductus.stylometry.Trait;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/** Runs the finders that the wanted kinds need, and reports each thing once, under one kind. */
final class IdentifierDetector implements Detector {
  private static final Set<IdentifierKind> SHARED_WORDS =
      EnumSet.of(
          IdentifierKind.MISSPELLING,
          IdentifierKind.PET_PHRASE,
          IdentifierKind.TOPIC_WORD,
          IdentifierKind.HABIT);
  private static final String FOREIGN = "The text does not look like English";

  private final Context context;
  private final Set<IdentifierKind> kinds;
  private final NameLexicon lexicon;
  private final Supplier<WriterIdentity> identity;
  private final Supplier<Fingerprint> fingerprint;
  private final Supplier<PetPhrases> phrases;

  IdentifierDetector(Context context, Set<IdentifierKind> kinds, Author author) {
    this.context = context;
    this.kinds = kinds;
    this.lexicon = new NameLexicon(context);
    this.identity = Suppliers.memoize(() -> identify(author));
    this.fingerprint = Suppliers.memoize(() -> Fingerprint.of(author, context.analyzer()));
    this.phrases = Suppliers.memoize(() -> new PetPhrases(context, author.texts()));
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
    FoldedText folded = new FoldedText(document.text());
    IdentifierReport report = new IdentifierReport(kinds, folded);
    if (!SHARED_WORDS.containsAll(kinds)) {
      ScannedText scanned = ScannedText.of(folded, lexicon);
      // What one step takes, a later one does not report piece by piece.
      BitSet taken = findRemovable(scanned, report);
      taken.or(findOwn(document, scanned, taken, report));
      findOthers(document, scanned, taken, report);
    }
    if (kinds.contains(IdentifierKind.SELF_DESCRIPTION)) {
      findSelfDescriptions(document, report);
    }
    if (kinds.contains(IdentifierKind.LOOK_ALIKE)) {
      findLookAlikes(document.text(), report);
    }
    if (!Collections.disjoint(kinds, SHARED_WORDS)) {
      findSharedWords(document, report);
    }
    return report.toDetection();
  }

  private BitSet findRemovable(ScannedText scanned, IdentifierReport report) {
    List<Mention> found = new ArrayList<>();
    scanned
        .signOffs()
        .forEach(signOff -> found.add(new Mention(MentionType.SIGN_OFF, signOff.span())));
    found.addAll(OnlineAddresses.queries(scanned.text()));
    found.removeIf(mention -> !kinds.contains(mention.type().kind()));
    List<Mention> disjoint = Mention.disjoint(found);
    Referents.group(scanned.text(), disjoint).forEach(report::add);
    return Mention.cover(disjoint);
  }

  private BitSet findOwn(
      Document document, ScannedText scanned, BitSet taken, IdentifierReport report) {
    WriterIdentity writer = identity.get().copy();
    writer.learn(scanned, document.bylines());
    List<Mention> own =
        Mention.outside(new WriterMentions(scanned, writer, lexicon).find(), taken, scanned.text());
    // Whatever names the writer goes by, they are one person.
    List<Mention> names = own.stream().filter(found -> found.type() == MentionType.PERSON).toList();
    if (!names.isEmpty()) {
      report.addOwn(names);
    }
    List<Mention> rest = own.stream().filter(found -> found.type() != MentionType.PERSON).toList();
    Referents.group(scanned.text(), rest).forEach(report::addOwn);
    return Mention.cover(own.stream().filter(this::isReportedAsOwn).toList());
  }

  private boolean isReportedAsOwn(Mention own) {
    return kinds.contains(IdentifierKind.WRITER) || kinds.contains(own.type().kind());
  }

  private void findOthers(
      Document document, ScannedText scanned, BitSet taken, IdentifierReport report) {
    String text = scanned.text();
    List<Mention> found = new ArrayList<>(scanned.patterned());
    // The names in a street address are names still, unless the address is reported whole.
    found.removeIf(
        one -> one.type() == MentionType.ADDRESS && !kinds.contains(IdentifierKind.ADDRESS));
    if (kinds.contains(IdentifierKind.NAME)) {
      if (isEnglish(document, Document.of(text))) {
        CasedWords words = new CasedWords(text, Mention.cover(found), lexicon);
        found.addAll(new ProperNames(words, recognise(text, report), lexicon, context).find());
      } else {
        report.abstain(IdentifierKind.NAME, FOREIGN);
      }
    }
    found.removeIf(mention -> !kinds.contains(mention.type().kind()));
    Referents.group(text, Mention.outside(Mention.disjoint(found), taken, text))
        .forEach(report::add);
  }

  /** Where the model is missing and may not be done without, the rules still say what they find. */
  private List<Mention> recognise(String text, IdentifierReport report) {
    try {
      NeuralAttempt<List<Mention>> attempt = NameRecogniser.attempt(context, text);
      attempt.fallback().ifPresent(report::fellBack);
      return attempt.value();
    } catch (UnavailableException e) {
      report.abstain(IdentifierKind.NAME, String.valueOf(e.getMessage()));
      return List.of();
    }
  }

  private boolean isEnglish(Document document, Document words) {
    return document
        .language()
        .map(declared -> declared.getLanguage().equals("en"))
        .orElseGet(() -> context.analyzer().understands(words));
  }

  private void findSelfDescriptions(Document document, IdentifierReport report) {
    if (isEnglish(document, document)) {
      SelfDescriptions.find(document, context.analyzer()).forEach(report::addWord);
    } else {
      report.abstain(IdentifierKind.SELF_DESCRIPTION, FOREIGN);
    }
  }

  private static void findLookAlikes(String text, IdentifierReport report) {
    Map<String, List<Span>> uses = new LinkedHashMap<>();
    for (Span span : LookAlikes.find(text)) {
      uses.computeIfAbsent(span.of(text), word -> new ArrayList<>()).add(span);
    }
    String label = IdentifierKind.LOOK_ALIKE.label();
    uses.forEach((word, spans) -> report.addWord(new Evidence(label, word, 1, spans)));
  }

  private void findSharedWords(Document document, IdentifierReport report) {
    if (fingerprint.get().total(Trait.WORDS) == 0) {
      SHARED_WORDS.forEach(kind -> report.abstain(kind, "There are no known texts"));
    } else if (!isEnglish(document, document)) {
      SHARED_WORDS.forEach(kind -> report.abstain(kind, FOREIGN));
    } else {
      new SharedWords(context, fingerprint.get(), document).all().forEach(report::addWord);
      if (kinds.contains(IdentifierKind.PET_PHRASE)) {
        phrases.get().find(document, report);
      }
    }
  }

  @Override
  public void preload() {
    context.analyzer().preload();
    if (kinds.contains(IdentifierKind.NAME)) {
      NameRecogniser.attempt(context, "Sam").logged();
    }
  }
}
