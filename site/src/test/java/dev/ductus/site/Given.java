package dev.ductus.site;

import dev.ductus.Author;
import dev.ductus.Corpus;
import dev.ductus.Document;
import dev.ductus.Result;
import dev.ductus.Toolkit;
import dev.ductus.models.tokens.Sequence;
import java.util.List;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;

/** The names that a snippet in the manual may use without declaring them. */
abstract class Given {
  Toolkit kit;
  String text, note, essay, letter, comment, questioned, known, knownText, myOtherWriting;
  Document document;
  List<Document> letters, posts, texts;
  Author author;
  Corpus population;
  Dataset<Row> frame;

  abstract void publish(String text);

  abstract void holdForReview(Result result);

  abstract List<Sequence> batch(int step);

  abstract int[] labels(int step);
}
