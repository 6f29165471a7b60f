package dev.ductus.language.en;

import dev.ductus.Token.Form;
import dev.ductus.Token.PartOfSpeech;
import dev.ductus.language.BundledResource;
import dev.ductus.spi.Cancellation;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import opennlp.tools.ml.model.AbstractModel;
import opennlp.tools.ml.model.Event;
import opennlp.tools.ml.model.OnePassDataIndexer;
import opennlp.tools.ml.perceptron.BinaryPerceptronModelReader;
import opennlp.tools.ml.perceptron.BinaryPerceptronModelWriter;
import opennlp.tools.ml.perceptron.PerceptronTrainer;
import opennlp.tools.postag.POSModel;
import opennlp.tools.util.ObjectStreamUtils;
import opennlp.tools.util.TrainingParameters;

/**
 * Tags tokens with a word class and an inflection. OpenNLP's model gives only the class and knows
 * no dictionary, so a perceptron revises its tags with WordNet's help and adds the inflection.
 */
public final class Tagger {
  private static final int EPOCHS = 15;

  /**
   * What a token is.
   *
   * @param pos its word class
   * @param form its inflection
   */
  public record Tag(PartOfSpeech pos, Form form) {
    private String label() {
      return pos + "." + form;
    }

    private static Tag parse(String label) {
      int stop = label.indexOf('.');
      return new Tag(
          PartOfSpeech.valueOf(label.substring(0, stop)), Form.valueOf(label.substring(stop + 1)));
    }
  }

  /**
   * A sentence to learn from.
   *
   * @param tokens its tokens, with clitics apart
   * @param tags the right tag of each
   */
  public record Example(List<String> tokens, List<Tag> tags) {}

  private final POSModel firstModel = OpenNlpTagger.loadModel();
  private final TagFeatures features;
  private final AbstractModel model;
  private final List<Tag> outcomes;

  Tagger(WordNet wordNet, Morphology morphology) {
    features = new TagFeatures(wordNet, morphology);
    try (InputStream in =
        new GZIPInputStream(BundledResource.open(Tagger.class, "tagger.bin.gz"))) {
      model =
          new BinaryPerceptronModelReader(new DataInputStream(new BufferedInputStream(in)))
              .getModel();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    outcomes =
        IntStream.range(0, model.getNumOutcomes())
            .mapToObj(model::getOutcome)
            .map(Tag::parse)
            .toList();
  }

  /** Tags one sentence after another. It is for one thread. */
  final class Run {
    private final OpenNlpTagger first = new OpenNlpTagger(firstModel);

    List<Tag> tag(List<String> tokens) {
      TagFeatures.InSentence context = features.new InSentence(tokens, first.tag(tokens));
      List<String> labels = new ArrayList<>();
      List<Tag> tags = new ArrayList<>();
      for (int i = 0; i < tokens.size(); i++) {
        Cancellation.check();
        int best = best(model.eval(context.at(i, labels)), context, i);
        labels.add(model.getOutcome(best));
        tags.add(outcomes.get(best));
      }
      return tags;
    }
  }

  private int best(double[] scores, TagFeatures.InSentence context, int index) {
    int best = 0;
    double highest = -1;
    for (int k = 0; k < scores.length; k++) {
      if (scores[k] > highest && context.allows(index, outcomes.get(k))) {
        best = k;
        highest = scores[k];
      }
    }
    return best;
  }

  /**
   * Trains the perceptron and returns the bytes of {@code tagger.bin.gz}. OpenNLP's model must not
   * have been trained on the examples, or the perceptron learns to trust it too far.
   */
  public static byte[] train(List<Example> examples) throws IOException {
    WordNet wordNet = new WordNet();
    TagFeatures features = new TagFeatures(wordNet, new Morphology(wordNet));
    OpenNlpTagger first = new OpenNlpTagger(OpenNlpTagger.loadModel());
    List<Event> events = new ArrayList<>();
    for (Example example : examples) {
      List<String> labels = example.tags().stream().map(Tag::label).toList();
      var context = features.new InSentence(example.tokens(), first.tag(example.tokens()));
      for (int i = 0; i < labels.size(); i++) {
        events.add(new Event(labels.get(i), context.at(i, labels)));
      }
    }
    TrainingParameters parameters = new TrainingParameters();
    parameters.put(TrainingParameters.CUTOFF_PARAM, 1);
    parameters.put(OnePassDataIndexer.SORT_PARAM, false);
    OnePassDataIndexer indexer = new OnePassDataIndexer();
    indexer.init(parameters, null);
    indexer.index(ObjectStreamUtils.createObjectStream(events));
    AbstractModel trained = new PerceptronTrainer().trainModel(EPOCHS, indexer, 1);
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    new BinaryPerceptronModelWriter(trained, new DataOutputStream(new GZIPOutputStream(bytes)))
        .persist();
    return bytes.toByteArray();
  }
}
