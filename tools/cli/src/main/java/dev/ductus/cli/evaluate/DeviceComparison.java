package dev.ductus.cli.evaluate;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import dev.ductus.Settings;
import dev.ductus.cli.Subcommand;
import dev.ductus.training.DeviceCheck;
import java.util.List;

/** {@code ductus models cuda}: measures a GPU against the processor, in training too. */
public final class DeviceComparison {
  private static final int CHECKED_TEXTS = 512;

  private DeviceComparison() {}

  public static int run(Subcommand command, List<String> models, Settings settings) {
    int status = Subcommand.OK;
    for (String model : models) {
      for (DeviceCheck.Outcome outcome :
          DeviceCheck.run(model, settings.withDevice(Settings.Device.CUDA), CHECKED_TEXTS)) {
        status = outcome.passed() ? status : Subcommand.FAILED;
        if (command.json) {
          command
              .out()
              .println(
                  JsonNodeFactory.instance
                      .objectNode()
                      .put("model", model)
                      .put("task", outcome.task())
                      .put("passed", outcome.passed())
                      .put("detail", outcome.detail()));
        } else {
          String verdict = outcome.passed() ? "passed" : "FAILED";
          command
              .out()
              .printf("%s: %s: %s: %s%n", model, outcome.task(), verdict, outcome.detail());
        }
      }
    }
    return status;
  }
}
