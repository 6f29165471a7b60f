package dev.ductus.detectors.changes;

import com.google.common.collect.Lists;
import com.google.common.primitives.Ints;
import dev.ductus.Document;
import dev.ductus.Span;
import dev.ductus.detectors.changes.model.DocumentUnit;
import dev.ductus.spi.Cancellation;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.LowerCaseFilter;
import org.apache.lucene.analysis.Tokenizer;
import org.apache.lucene.analysis.shingle.ShingleFilter;
import org.apache.lucene.analysis.standard.StandardTokenizer;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.FieldType;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexOptions;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.index.MultiTerms;
import org.apache.lucene.index.NoMergePolicy;
import org.apache.lucene.index.PostingsEnum;
import org.apache.lucene.index.Terms;
import org.apache.lucene.index.TermsEnum;
import org.apache.lucene.store.ByteBuffersDirectory;
import org.apache.lucene.store.Directory;

/** Finds shared passages in an index of runs of words, which is kept in memory alone. */
final class SharedPassageSearch {
  private static final String FIELD = "text";
  private static final int SHINGLE = 5;
  private static final int FEWEST_WORDS = 20;

  /** How far apart two shared runs of one passage may start, where words were changed. */
  private static final int GAP = 20;

  /** A run in more documents than this is the assignment's, and pairing them all is quadratic. */
  private static final int MOST_DOCUMENTS = 10;

  private record Place(int document, int position, Span span) {}

  private record Match(Place here, Place there) {
    boolean follows(Match earlier) {
      int step = there.position - earlier.there.position;
      return here.document == earlier.here.document
          && there.document == earlier.there.document
          && here.position - earlier.here.position <= GAP
          && step > 0
          && step <= GAP;
    }
  }

  private SharedPassageSearch() {}

  static List<SharedPassage> sharedPassages(List<Document> documents) {
    try (Directory memory = new ByteBuffersDirectory()) {
      write(documents, memory);
      try (DirectoryReader reader = DirectoryReader.open(memory)) {
        Terms terms = MultiTerms.getTerms(reader, FIELD);
        int most = Ints.constrainToRange(documents.size() / 3, 3, MOST_DOCUMENTS);
        return terms == null ? List.of() : chain(matches(terms.iterator(), most));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static void write(List<Document> documents, Directory memory) throws IOException {
    FieldType type = new FieldType();
    type.setIndexOptions(IndexOptions.DOCS_AND_FREQS_AND_POSITIONS_AND_OFFSETS);
    type.setOmitNorms(true);
    // With no merging, a document's number is its position.
    try (Analyzer shingles = shingles();
        IndexWriter writer =
            new IndexWriter(
                memory, new IndexWriterConfig(shingles).setMergePolicy(NoMergePolicy.INSTANCE))) {
      for (Document document : documents) {
        Cancellation.check();
        String own = DocumentUnit.blanked(document.text()).replace('’', '\'');
        writer.addDocument(List.of(new Field(FIELD, own, type)));
      }
    }
  }

  private static Analyzer shingles() {
    return new Analyzer() {
      @Override
      protected TokenStreamComponents createComponents(String field) {
        Tokenizer words = new StandardTokenizer();
        ShingleFilter runs = new ShingleFilter(new LowerCaseFilter(words), SHINGLE, SHINGLE);
        runs.setOutputUnigrams(false);
        return new TokenStreamComponents(words, runs);
      }
    };
  }

  /** Pairs the first place of each run in each document that has it. */
  private static List<Match> matches(TermsEnum terms, int most) throws IOException {
    List<Match> matches = new ArrayList<>();
    while (terms.next() != null) {
      Cancellation.check();
      if (terms.docFreq() < 2 || terms.docFreq() > most) {
        continue;
      }
      List<Place> places = new ArrayList<>();
      PostingsEnum postings = terms.postings(null, PostingsEnum.OFFSETS);
      while (postings.nextDoc() != PostingsEnum.NO_MORE_DOCS) {
        int position = postings.nextPosition();
        Span span = new Span(postings.startOffset(), postings.endOffset());
        Place place = new Place(postings.docID(), position, span);
        places.forEach(earlier -> matches.add(new Match(earlier, place)));
        places.add(place);
      }
    }
    return matches;
  }

  /** Joins the matches that follow each other in both documents. A stray one between is passed. */
  private static List<SharedPassage> chain(List<Match> matches) {
    matches.sort(
        Comparator.<Match>comparingInt(match -> match.here.document)
            .thenComparingInt(match -> match.there.document)
            .thenComparingInt(match -> match.here.position));
    List<List<Match>> chains = new ArrayList<>();
    for (Match match : matches) {
      Cancellation.check();
      Lists.reverse(chains).stream()
          .limit(GAP)
          .filter(chain -> match.follows(chain.get(chain.size() - 1)))
          .findFirst()
          .ifPresentOrElse(
              chain -> chain.add(match), () -> chains.add(new ArrayList<>(List.of(match))));
    }
    return chains.stream()
        .map(SharedPassageSearch::passage)
        .filter(passage -> passage.words() >= FEWEST_WORDS)
        .toList();
  }

  private static SharedPassage passage(List<Match> chain) {
    int words = SHINGLE;
    for (int i = 1; i < chain.size(); i++) {
      words += Math.min(SHINGLE, chain.get(i).here.position - chain.get(i - 1).here.position);
    }
    Match first = chain.get(0);
    Match last = chain.get(chain.size() - 1);
    return new SharedPassage(
        first.here.document,
        first.here.span.union(last.here.span),
        first.there.document,
        first.there.span.union(last.there.span),
        words);
  }
}
