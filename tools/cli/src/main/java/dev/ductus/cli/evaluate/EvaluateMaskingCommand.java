package dev.ductus.cli.evaluate;

import com.google.auto.service.AutoService;
import dev.ductus.Author;
import dev.ductus.BadInputException;
import dev.ductus.Document;
import dev.ductus.Pipeline;
import dev.ductus.Result;
import dev.ductus.Toolkit;
import dev.ductus.Transformer;
import dev.ductus.cli.Subcommand;
import dev.ductus.evaluation.authorship.AuthoredText;
import dev.ductus.evaluation.masking.AttackEvaluation;
import dev.ductus.evaluation.masking.GrammarChecker;
import dev.ductus.evaluation.masking.MaskingTrial;
import dev.ductus.evaluation.masking.QualityEvaluation;
import dev.ductus.formats.CorpusFiles;
import dev.ductus.formats.KnownTexts;
import dev.ductus.formats.PanMasking;
import dev.ductus.formats.PanMasking.Passage;
import dev.ductus.jobs.OperatorName;
import dev.ductus.jobs.internal.Verifier;
import dev.ductus.language.Words;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code ductus evaluate masking}. */
@AutoService(Subcommand.class)
@Command(
    name = "masking",
    description = "Measures whether masked texts are safe, sound and sensible.",
    showDefaultValues = true,
    footer = "%nExample: ductus evaluate masking --data corpus/ --method mask:strength=strong")
public final class EvaluateMaskingCommand extends EvaluationCommand {
  @Option(
      names = "--data",
      required = true,
      paramLabel = "PATH",
      description = "PAN's masking problems, to verify; or a corpus, to attribute.")
  Path data;

  @Option(names = "--method", paramLabel = "ID[:KEY=VALUE,...]", description = "Any transformer.")
  String method = "mask";

  @Option(
      names = "--answers",
      paramLabel = "DIR",
      description = "Any system's answers to PAN's problems.")
  @Nullable Path answers;

  @Option(
      names = "--attacker",
      paramLabel = "ID",
      description = "Detectors that the method does not use.")
  List<String> attackers = List.of("authorship", "burrows-delta", "lambdag");

  @Option(names = "--alone", description = "Give the method no known texts.")
  boolean alone;

  @Option(
      names = "--sources-in-names",
      description = "File names end with their sources, as in EBG.")
  boolean sourcesInNames;

  @Option(
      names = "--retrain",
      paramLabel = "N",
      description = "Masked texts an author for the retrained attacker.")
  int retrain = 3;

  @Option(names = "--sample", paramLabel = "N", description = "How many changed passages to judge.")
  int sample = 200;

  @Option(names = "--languagetool", paramLabel = "DIR", description = "Its jars, to count errors.")
  @Nullable Path languageTool;

  @Override
  protected int run(Toolkit kit) throws IOException {
    OperatorName name = OperatorName.parse(method);
    Transformer masker = kit.transformer(name.id(), name.options());
    attackers.forEach(kit::detector);
    boolean pan = PanMasking.holdsProblems(data);
    if (answers != null && !pan) {
      throw new BadInputException("--answers needs --data in PAN's masking layout");
    }
    List<MaskingTrial> trials = pan ? problems() : corpus();
    List<Passage> passages = new ArrayList<>();
    List<Document> masked = new ArrayList<>();
    for (MaskingTrial trial : trials) {
      List<Passage> answer =
          answers != null
              ? PanMasking.read(answers.resolve(trial.name()), trial.original().text())
              : PanMasking.passages(
                  mask(masker, trial.original(), trial.known()),
                  kit.analyzer().sentenceSpans(trial.original()));
      passages.addAll(answer);
      masked.add(
          Document.of(answer.stream().map(Passage::obfuscation).collect(Collectors.joining())));
      kit.settings().progress().update("Masking", masked.size(), trials.size());
    }
    MeasureRows safety = new MeasureRows(this);
    for (String id : attackers) {
      safety.add(
          id,
          pan
              ? AttackEvaluation.verification(Verifier.attacking(kit, id), trials, masked)
              : AttackEvaluation.attribution(
                  Verifier.attacking(kit, id), trials, masked, MaskingTrial::known));
    }
    if (!pan && retrain > 0) {
      safety.add(
          "retrained",
          AttackEvaluation.attribution(
              Verifier.attacking(kit, attackers.get(0)),
              trials,
              masked,
              trial -> withMasked(masker, trial)));
    }
    new MeasureRows(this).add("quality", QualityEvaluation.measure(kit, passages, sample));
    if (languageTool != null) {
      new MeasureRows(this).add("errors/1000", errors(languageTool, trials, masked));
    }
    return OK;
  }

  private List<MaskingTrial> problems() {
    return PanMasking.problems(data).stream()
        .map(
            problem ->
                new MaskingTrial(
                    String.valueOf(problem.getFileName()),
                    read(problem.resolve(PanMasking.ORIGINAL)).document(),
                    KnownTexts.readUsable(PanMasking.known(problem), this::warn)))
        .toList();
  }

  private List<MaskingTrial> corpus() {
    List<MaskingTrial> trials =
        MaskingTrial.ofCorpus(
            AuthoredText.byAuthor(CorpusFiles.read(data, this::warn), sourcesInNames));
    if (trials.size() < 2) {
      throw new BadInputException(data + ": needs two authors, each with texts from two sources");
    }
    return trials;
  }

  private Result mask(Transformer masker, Document text, Author known) {
    return Pipeline.of(masker.fit(alone ? Author.UNKNOWN : known)).apply(text);
  }

  /** An attacker who knows the tool runs it on the candidates' texts, and learns from those too. */
  private Author withMasked(Transformer masker, MaskingTrial trial) {
    List<Document> texts = trial.known().documents();
    List<Document> more =
        texts.stream()
            .limit(retrain)
            .map(text -> Document.of(mask(masker, text, trial.known()).text()))
            .toList();
    return trial.known().plus(Author.of(more));
  }

  private static Map<String, Double> errors(
      Path jars, List<MaskingTrial> trials, List<Document> masked) throws IOException {
    Map<String, Double> rates = new LinkedHashMap<>();
    try (GrammarChecker checker = new GrammarChecker(jars)) {
      rates.put("before", rate(checker, trials.stream().map(MaskingTrial::original).toList()));
      rates.put("after", rate(checker, masked));
    }
    return rates;
  }

  private static double rate(GrammarChecker checker, List<Document> texts) {
    double errors = texts.stream().mapToInt(text -> checker.errors(text.text())).sum();
    return 1000
        * errors
        / Math.max(1, texts.stream().mapToInt(t -> Words.spans(t.text()).size()).sum());
  }
}
