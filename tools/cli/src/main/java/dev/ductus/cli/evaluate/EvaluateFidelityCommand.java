package dev.ductus.cli.evaluate;

import com.google.auto.service.AutoService;
import dev.ductus.Toolkit;
import dev.ductus.cli.Subcommand;
import dev.ductus.evaluation.paraphrase.FidelityEvaluation;
import dev.ductus.evaluation.paraphrase.LabelledDraft;
import dev.ductus.jobs.OperatorName;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code ductus evaluate fidelity}. */
@AutoService(Subcommand.class)
@Command(name = "fidelity", description = "Scores a guard on meaning against labelled drafts.")
public final class EvaluateFidelityCommand extends EvaluationCommand {
  @Option(
      names = "--data",
      required = true,
      paramLabel = "FILE",
      description = "Labelled drafts, as for 'train fidelity'.")
  Path data;

  @Option(names = "--method", paramLabel = "ID[:KEY=VALUE,...]", description = "Any metrics.")
  List<String> methods = List.of("fidelity");

  @Option(names = "--accepted", description = "Keep only the drafts that an NLI model accepts.")
  boolean accepted;

  @Override
  protected int run(Toolkit kit) {
    List<LabelledDraft> all = LabelledDraft.fromTable(read(data));
    List<LabelledDraft> drafts = accepted ? FidelityEvaluation.acceptedByNli(kit, all) : all;
    MeasureRows rows = new MeasureRows(this);
    for (String method : methods) {
      OperatorName name = OperatorName.parse(method);
      rows.add(method, FidelityEvaluation.measure(kit.metric(name.id(), name.options()), drafts));
    }
    return OK;
  }
}
