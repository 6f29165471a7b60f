package dev.ductus.training;

import dev.ductus.models.graph.DecoderOps;
import dev.ductus.models.graph.T5;
import dev.ductus.models.graph.Value;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import org.bytedeco.pytorch.Tensor;
import org.bytedeco.pytorch.global.torch;

/**
 * A decoder's pass over whole targets at once.
 *
 * @param memory the sources' keys and values
 * @param tables gives the rows of a table of pieces that compete in the loss
 */
record TorchDecoding(
    T5 model, TorchOps source, TorchOps target, List<Value> memory, Function<String, Tensor> tables)
    implements DecoderOps {
  @Override
  public Value previous(String table) {
    return target.embedding(table, batch -> batch.previous(model.start()));
  }

  @Override
  public Value attendBack(Value query, Value key, Value value, String table, IntUnaryOperator row) {
    Tensor bias = TorchOps.tensor(target.distanceBias(target.byDistance(table, row)));
    Tensor future = torch.ones_like(bias).tril().log();
    return target.attention(
        query, key, value, model.heads(), 1, new TorchOps.Matrix(bias.add(future)));
  }

  @Override
  public Value attendToSource(Value query, int layer) {
    return target.attention(
        query, source, memory.get(2 * layer), memory.get(2 * layer + 1), model.heads(), 1, null);
  }

  @Override
  public Value pieces(Value x, String table) {
    return new TorchOps.Matrix(torch.linear(TorchOps.tensor(x), tables.apply(table)));
  }
}
