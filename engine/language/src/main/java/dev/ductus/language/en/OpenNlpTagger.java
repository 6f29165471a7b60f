package dev.ductus.language.en;

import dev.ductus.language.BundledResource;
import dev.ductus.spi.Cancellation;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import opennlp.tools.postag.POSModel;
import opennlp.tools.postag.POSTagFormat;
import opennlp.tools.postag.POSTaggerME;

/** OpenNLP's word classes, one for each word and clitic. It is for one thread. */
final class OpenNlpTagger {
  /** Beam search copies its history at each word, so an endless sentence is tagged in windows. */
  private static final int WINDOW = 200;

  private final POSTaggerME tagger;

  OpenNlpTagger(POSModel model) {
    tagger = new POSTaggerME(model, POSTagFormat.UD);
  }

  static POSModel loadModel() {
    String name = "/opennlp-en-ud-ewt-pos-1.3-2.5.4.bin";
    try (InputStream in = BundledResource.open(OpenNlpTagger.class, name)) {
      return new POSModel(in);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The model was trained on whole words such as "don't", with tags such as AUX+PART. */
  List<String> tag(List<String> tokens) {
    List<String> words = new ArrayList<>();
    List<Boolean> joined = new ArrayList<>();
    for (int i = 0; i < tokens.size(); i++) {
      String pair = i + 1 < tokens.size() ? tokens.get(i) + tokens.get(i + 1) : "";
      boolean join = !pair.isEmpty() && CliticSplitter.start(pair) == tokens.get(i).length();
      words.add(join ? pair : tokens.get(i));
      joined.add(join);
      i += join ? 1 : 0;
    }
    List<String> tags = new ArrayList<>();
    for (int from = 0; from < words.size(); from += WINDOW) {
      Cancellation.check();
      List<String> window = words.subList(from, Math.min(words.size(), from + WINDOW));
      String[] found = tagger.tag(window.toArray(String[]::new));
      for (int i = 0; i < found.length; i++) {
        int plus = found[i].indexOf('+');
        tags.add(plus < 0 ? found[i] : found[i].substring(0, plus));
        if (joined.get(from + i)) {
          tags.add(plus < 0 ? "CLITIC" : found[i].substring(plus + 1));
        }
      }
    }
    return tags;
  }
}
