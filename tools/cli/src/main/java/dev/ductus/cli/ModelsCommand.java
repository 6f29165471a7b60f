package dev.ductus.cli;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.google.auto.service.AutoService;
import dev.ductus.BadInputException;
import dev.ductus.DuctusException;
import dev.ductus.Settings;
import dev.ductus.Toolkit;
import dev.ductus.models.Model;
import dev.ductus.models.Precision;
import dev.ductus.neural.store.ModelFiles;
import dev.ductus.neural.store.ModelStore;
import dev.ductus.training.DeviceCheck;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code ductus models}. */
@AutoService(Subcommand.class)
@Command(
    name = "models",
    description = "Lists, fetches, checks and exports models.",
    footer = {
      "%nActions:",
      "  list    Show which models are on disk and sound. The default.",
      "  fetch   Download the named models, or all the default ones.",
      "  check   Verify hashes and load the named models, or all that are on disk.",
      "  export  Copy the named models, or all the default ones, to -o DIR. An offline",
      "          machine then takes that folder as its --model-dir.",
      "  cuda    Check the GPU's results against the CPU's, and time both."
    })
public final class ModelsCommand extends Subcommand {
  private static final int CHECKED_TEXTS = 512;

  enum Action {
    LIST,
    FETCH,
    CHECK,
    EXPORT,
    CUDA
  }

  @Parameters(index = "0", arity = "0..1", paramLabel = "ACTION", description = "See below.")
  Action action = Action.LIST;

  @Parameters(index = "1..*", paramLabel = "NAME", description = "A name on the hub, or a folder.")
  List<String> names = new ArrayList<>();

  @Option(names = "-o", paramLabel = "DIR", description = "Where to export.")
  @Nullable Path output;

  @Override
  int run(Toolkit kit) {
    Settings settings = kit.settings();
    ModelStore store = ModelStore.of(settings);
    Path folder = output;
    if (folder != null && action == Action.EXPORT) {
      return each(store.pinned(), name -> show(name, "exported", store.export(name, folder)));
    }
    if (folder != null || action == Action.EXPORT) {
      throw new BadInputException("'models export' needs -o DIR, and no other action takes it");
    }
    return switch (action) {
      case FETCH -> each(store.pinned(), name -> show(name, "present", store.fetch(name).folder()));
      case CHECK -> each(store.installed(), name -> check(name, settings));
      case CUDA -> compareDevices(names.isEmpty() ? store.pinned().subList(0, 1) : names, settings);
      default -> each(store.names(), name -> list(name, store));
    };
  }

  private void list(String name, ModelStore store) {
    Path folder = store.find(name).map(ModelFiles::folder).orElse(null);
    String otherwise = store.installed().contains(store.fullName(name)) ? "damaged" : "absent";
    show(name, folder == null ? otherwise : "present", folder);
  }

  private void check(String name, Settings settings) {
    try (Model model = Model.open(name, settings.withDownloads(false))) {
      if (!model.isExport()) {
        model.encoder(Precision.FULL).encode(List.of("A short text."));
      }
      show(name, "sound", model.folder());
    }
  }

  private int each(List<String> usual, Consumer<String> task) {
    List<String> chosen = names.isEmpty() ? usual : names;
    int status = OK;
    for (String name : chosen) {
      try {
        task.accept(name);
      } catch (DuctusException e) {
        if (chosen.size() == 1) {
          throw e;
        }
        err().println("ductus: " + e.getMessage());
        status = SOME_ITEMS_FAILED;
      }
    }
    return status;
  }

  private void show(String name, String state, @Nullable Path folder) {
    String place = folder == null ? null : folder.toString();
    if (json) {
      print(
          JsonNodeFactory.instance
              .objectNode()
              .put("model", name)
              .put("state", state)
              .put("folder", place));
    } else {
      String line = "%-42s %-8s %s".formatted(name, state, place == null ? "" : place);
      out().println(line.stripTrailing());
    }
  }

  private int compareDevices(List<String> models, Settings settings) {
    int status = OK;
    for (String model : models) {
      for (DeviceCheck.Outcome outcome :
          DeviceCheck.run(model, settings.withDevice(Settings.Device.CUDA), CHECKED_TEXTS)) {
        status = outcome.passed() ? status : FAILED;
        if (json) {
          print(
              JsonNodeFactory.instance
                  .objectNode()
                  .put("model", model)
                  .put("task", outcome.task())
                  .put("passed", outcome.passed())
                  .put("detail", outcome.detail()));
        } else {
          String verdict = outcome.passed() ? "passed" : "FAILED";
          out().printf("%s: %s: %s: %s%n", model, outcome.task(), verdict, outcome.detail());
        }
      }
    }
    return status;
  }
}
