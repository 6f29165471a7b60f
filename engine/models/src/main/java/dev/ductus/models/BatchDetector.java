package dev.ductus.models;

import dev.ductus.Detection;
import dev.ductus.Detector;
import dev.ductus.Document;
import java.util.List;

/** A detector that works on batches, and loads its models even for an empty one. */
public interface BatchDetector extends Detector {
  @Override
  List<Detection> detectAll(List<Document> documents);

  @Override
  default Detection detect(Document document) {
    return detectAll(List.of(document)).get(0);
  }

  @Override
  default void preload() {
    detectAll(List.of());
  }
}
