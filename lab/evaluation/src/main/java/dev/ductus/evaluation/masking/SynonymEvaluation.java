package dev.ductus.evaluation.masking;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.collect.Streams;
import dev.ductus.BadInputException;
import dev.ductus.Document;
import dev.ductus.Edit;
import dev.ductus.Span;
import dev.ductus.Token;
import dev.ductus.Toolkit;
import dev.ductus.Transformer;
import dev.ductus.formats.IoErrors;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.zip.GZIPInputStream;

/**
 * Scores a transformer's substitutes for single words by the ratings in Swords (Lee et al. 2021).
 */
public final class SynonymEvaluation {
  private SynonymEvaluation() {}

  /**
   * Returns the share of targets that get a substitute and, of the substitutes that were rated, the
   * shares that most raters would use and that any would.
   */
  public static Map<String, Double> run(Toolkit kit, Transformer transformer, Path file) {
    JsonNode data = read(file);
    Map<String, Double> ratings = ratings(data);
    List<Double> rated = new ArrayList<>();
    double covered = 0;
    int done = 0;
    for (Map.Entry<String, JsonNode> entry : data.path("targets").properties()) {
      JsonNode target = entry.getValue();
      String text =
          data.path("contexts").path(target.path("context_id").asText()).path("context").asText();
      int start = text.offsetByCodePoints(0, target.path("offset").asInt());
      Span word = new Span(start, start + target.path("target").asText().length());
      // Quotations would be locked, and all but the target is locked to save time.
      Document document =
          Document.of(text.replaceAll("[\"“”]", " "))
              .lock(
                  List.of(
                      new Span(0, Math.max(0, start - 3)), new Span(word.end(), text.length())));
      List<Edit> edits =
          transformer.alternatives(document).stream()
              .filter(e -> e.extent().overlaps(word))
              .toList();
      covered += edits.isEmpty() ? 0 : 1;
      for (Edit edit : edits) {
        lemma(kit, document.apply(List.of(edit)), word)
            .map(lemma -> ratings.get(entry.getKey() + lemma))
            .ifPresent(rated::add);
      }
      kit.settings().progress().update("Substituting", ++done, data.path("targets").size());
    }
    Map<String, Double> measures = new LinkedHashMap<>();
    double count = Math.max(1, rated.size());
    measures.put("coverage", covered / done);
    measures.put("rated", (double) rated.size());
    measures.put("acceptable", rated.stream().filter(share -> share > 0.5).count() / count);
    measures.put("conceivable", rated.stream().filter(share -> share > 0).count() / count);
    return measures;
  }

  private static Optional<String> lemma(Toolkit kit, Document edited, Span word) {
    Span now = edited.fromSource(word);
    return kit.analyzer().sentences(edited).stream()
        .flatMap(sentence -> sentence.tokens().stream())
        .filter(token -> token.span().end() == now.end())
        .map(Token::lemma)
        .findFirst();
  }

  private static Map<String, Double> ratings(JsonNode data) {
    Map<String, Double> ratings = new HashMap<>();
    for (Map.Entry<String, JsonNode> entry : data.path("substitutes").properties()) {
      String key =
          entry.getValue().path("target_id").asText()
              + entry.getValue().path("substitute").asText();
      Streams.stream(data.path("substitute_labels").path(entry.getKey()))
          .map(JsonNode::asText)
          .filter(label -> !label.equals("UNSURE"))
          .mapToInt(label -> label.equals("TRUE") ? 1 : 0)
          .average()
          .ifPresent(share -> ratings.put(key, share));
    }
    return ratings;
  }

  private static JsonNode read(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      JsonNode data =
          new ObjectMapper()
              .readTree(file.toString().endsWith(".gz") ? new GZIPInputStream(in) : in);
      if (data.path("targets").isEmpty()) {
        throw new BadInputException(file + ": is not a Swords file, as it has no targets");
      }
      return data;
    } catch (IOException e) {
      throw new BadInputException(file + ": " + IoErrors.cause(e), e);
    }
  }
}
