package dev.ductus.detectors.changes.detector;

import dev.ductus.Operators;
import dev.ductus.detectors.changes.model.MajorityVote;
import dev.ductus.detectors.changes.model.ModelFile;
import dev.ductus.detectors.changes.model.NeuralSignals;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;

/** Runs the paper's method. */
final class MajorityVoteMethod {
  private final Operators kit;
  private final List<String> members;
  private final List<String> encoders;
  private final float cut;
  private final double threshold;

  MajorityVoteMethod(Operators kit, ChangeDetectorOptions choices) {
    MajorityVote ballot = ModelFile.PAPER.load(kit, choices.model());
    MajorityVote.Rule rule = ballot.rule(choices.unit(), choices.topic());
    String similarity = choices.similarity().isEmpty() ? ballot.similarity() : choices.similarity();
    this.kit = kit;
    this.members = choices.members().isEmpty() ? ballot.members() : choices.members();
    this.encoders = MajorityVote.overrides(choices.topic()) ? List.of(similarity) : List.of();
    this.cut = rule.cut();
    // A threshold that was fitted for one similarity model means nothing for another.
    MajorityVote.Rule usual =
        similarity.equals(ballot.similarity()) ? rule : MajorityVote.Rule.PUBLISHED;
    this.threshold = choices.threshold() > -1 ? choices.threshold() : usual.threshold();
  }

  List<BoundaryScores> find(List<List<String>> documents) {
    return NeuralSignals.of(kit, encoders, members, documents).stream().map(this::count).toList();
  }

  private BoundaryScores count(NeuralSignals signals) {
    Map<String, List<Boolean>> votes = new LinkedHashMap<>();
    for (int i = 0; i < members.size(); i++) {
      votes.put(members.get(i), BoundaryScores.above(signals.logOdds().get(i), cut));
    }
    float[] odds = new float[signals.logOdds().get(0).length];
    for (int i = 0; i < odds.length; i++) {
      odds[i] = MajorityVote.deciding(signals, i) - cut;
    }
    votes.put("vote", BoundaryScores.above(odds, 0));
    for (int i = 0; i < odds.length && !encoders.isEmpty(); i++) {
      if (MajorityVote.cosine(signals, i) > threshold) {
        odds[i] = Float.NEGATIVE_INFINITY;
      }
    }
    return new BoundaryScores(
        BoundaryScores.probabilities(odds),
        BoundaryScores.above(odds, 0),
        OptionalDouble.empty(),
        votes);
  }
}
