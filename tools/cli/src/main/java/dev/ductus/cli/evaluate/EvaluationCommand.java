package dev.ductus.cli.evaluate;

import dev.ductus.cli.lab.LabCommand;

/** A command under {@code ductus evaluate}. */
abstract class EvaluationCommand extends LabCommand {
  @Override
  protected final Group group() {
    return Group.EVALUATE;
  }
}
