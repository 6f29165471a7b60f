package dev.ductus.jobs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ductus.Evidence;
import dev.ductus.Options;
import dev.ductus.Provenance;
import dev.ductus.Result;
import dev.ductus.Score;
import dev.ductus.Span;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class JsonTest {
  @Test
  void writesTheApisValuesPlainly() {
    record Sample(Score one, Score none, Result.Status status, Optional<String> why, Path file) {}
    assertThat(
            json(
                new Sample(
                    Score.of(1),
                    Score.abstain("Too short"),
                    Result.Status.ALREADY_FINE,
                    Optional.empty(),
                    Path.of("a.txt"))))
        .isEqualTo("{'one':1.0,'none':null,'status':'already-fine','why':null,'file':'a.txt'}");
    assertThat(json(new Provenance("x", "1", Options.of("k", 2), 7, Map.of(), List.of())))
        .isEqualTo("{'id':'x','version':'1','seed':7,'options':{'k':'2'},'models':{},'parts':[]}");
  }

  @Test
  void countsOffsetsInCodePoints() {
    Evidence word = new Evidence("a", "b", 1, List.of(new Span(3, 5)));
    assertThat(json(new CodePoints("😀 so").evidence(List.of(word))))
        .isEqualTo("[{'label':'a','description':'b','weight':1.0,'spans':[{'start':2,'end':4}]}]");
  }

  private static String json(Object value) {
    return Json.write(value).replace('"', '\'');
  }
}
