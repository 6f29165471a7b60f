package dev.ductus.transformers.en.tone;

import dev.ductus.Document;
import dev.ductus.Span;
import dev.ductus.Token;
import dev.ductus.Token.Form;
import dev.ductus.Token.PartOfSpeech;
import dev.ductus.language.BundledResource;
import dev.ductus.language.Words;
import dev.ductus.language.en.Morphology;
import dev.ductus.language.en.WordNet;
import dev.ductus.language.en.tone.SubstitutionTable;
import dev.ductus.language.en.tone.SubstitutionTable.Side;
import dev.ductus.language.en.tone.SubstitutionTable.Site;
import dev.ductus.spi.Context;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A register's wordings, in the notation of {@link SubstitutionTable}. The lines under a heading
 * such as {@code [VERB]} apply only where the tagger finds that class, and never inside a compound.
 * No line applies to a name.
 */
final class WordingTable {
  private static final Pattern NAME = Pattern.compile("\\p{Lu}\\p{Ll}");

  /** "Call off it" must be "call it off", where "look into it" is right as it stands. */
  private static final Pattern PHRASAL = Pattern.compile("\\w+ (?:up|off|out|down|back|away|in)");

  private static final Set<String> PRONOUNS = Set.of("it", "them", "him", "me", "us", "you");

  /** The verbs that read badly in the passive, as in "the letter was gotten". */
  private static final Set<String> ONLY_ACTIVE =
      Set.of("get", "have", "go", "come", "think", "talk", "run", "keep", "look", "let", "land");

  private final Map<PartOfSpeech, SubstitutionTable> tables = new EnumMap<>(PartOfSpeech.class);
  private final Morphology morphology;
  private final WordNet wordNet;

  private WordingTable(List<String> lines, Morphology morphology, WordNet wordNet) {
    this.morphology = morphology;
    this.wordNet = wordNet;
    List<String> names = lines.stream().filter(line -> line.contains(" = ")).toList();
    Map<PartOfSpeech, List<String>> sections = new EnumMap<>(PartOfSpeech.class);
    PartOfSpeech section = PartOfSpeech.X;
    for (String line : lines) {
      if (line.matches("\\[[A-Z]+]")) {
        section = PartOfSpeech.valueOf(line.substring(1, line.length() - 1));
      } else {
        sections.computeIfAbsent(section, unused -> new ArrayList<>(names)).add(line);
      }
    }
    sections.forEach((pos, own) -> tables.put(pos, new SubstitutionTable(own, morphology)));
  }

  /** Returns the toolkit's one copy of a style's table. */
  static WordingTable of(Context context, String style) {
    Morphology morphology = Morphology.of(context);
    WordNet wordNet = WordNet.of(context);
    return context.shared(
        WordingTable.class,
        style,
        () ->
            new WordingTable(
                BundledResource.lines(WordingTable.class, style + ".swaps"), morphology, wordNet));
  }

  /** Returns the wordings that fit their places, in order. Of two that overlap, the longer wins. */
  List<Site> find(String sentence, Context context) {
    List<Token> tokens =
        context.analyzer().sentences(Document.of(sentence)).stream()
            .flatMap(s -> s.tokens().stream())
            .toList();
    List<Site> found = new ArrayList<>();
    tables.forEach(
        (pos, table) ->
            table.find(sentence, Side.LEFT).stream()
                .filter(site -> !hasName(sentence, site.span()))
                .flatMap(site -> pos == PartOfSpeech.X ? Stream.of(site) : fit(site, pos, tokens))
                .forEach(found::add));
    found.sort(Comparator.comparingInt(site -> -site.span().length()));
    List<Site> kept = new ArrayList<>();
    for (Site site : found) {
      if (kept.stream().noneMatch(other -> other.span().overlaps(site.span()))) {
        kept.add(site);
      }
    }
    kept.sort(Comparator.comparing(Site::span));
    return kept;
  }

  private static boolean hasName(String sentence, Span span) {
    return NAME.matcher(sentence).region(Math.max(1, span.start()), span.end()).find();
  }

  /** Returns the site as it can be used among these tokens, or nothing. */
  private Stream<Site> fit(Site site, PartOfSpeech pos, List<Token> tokens) {
    List<Token> own = tokens.stream().filter(t -> t.span().overlaps(site.span())).toList();
    if (own.stream().noneMatch(token -> token.pos() == pos)) {
      return Stream.empty();
    }
    int first = tokens.indexOf(own.get(0));
    int next = first + own.size();
    if (pos != PartOfSpeech.VERB) {
      boolean compound = isCompound(tokens, first - 1) || isCompound(tokens, next - 1);
      return compound ? Stream.empty() : Stream.of(site);
    }
    String option = site.options().get(0);
    if (isPassive(tokens, first) && !hasPassive(Words.of(option).get(0))) {
      return Stream.empty();
    }
    if (next < tokens.size()
        && PRONOUNS.contains(Words.fold(tokens.get(next).text()))
        && PHRASAL.matcher(option).matches()) {
      Token object = tokens.get(next);
      String split = option.replace(" ", " " + object.text() + " ");
      return Stream.of(new Site(site.span().union(object.span()), site.side(), List.of(split)));
    }
    return Stream.of(site);
  }

  private boolean isCompound(List<Token> tokens, int first) {
    if (first < 0 || first + 1 >= tokens.size()) {
      return false;
    }
    return wordNet.isPhrase(Words.fold(tokens.get(first).text()), tokens.get(first + 1).lemma());
  }

  private static boolean isPassive(List<Token> tokens, int verb) {
    return tokens.get(verb).form() == Form.PAST_PARTICIPLE
        && (verb == 0 || !tokens.get(verb - 1).lemma().equals("have"));
  }

  private boolean hasPassive(String verb) {
    return morphology.readings(verb, PartOfSpeech.VERB).stream()
        .anyMatch(
            reading ->
                !ONLY_ACTIVE.contains(reading.lemma())
                    && morphology
                        .inflect(reading.lemma(), PartOfSpeech.VERB, Form.PAST_PARTICIPLE)
                        .filter(verb::equals)
                        .isPresent());
  }

  /** Returns whether some line offers this lower-case word. */
  boolean offers(String word) {
    return tables.values().stream().anyMatch(table -> table.offers(word));
  }
}
