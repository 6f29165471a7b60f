package dev.ductus.cli;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.auto.service.AutoService;
import dev.ductus.BadInputException;
import dev.ductus.Document;
import dev.ductus.Encoder;
import dev.ductus.Toolkit;
import dev.ductus.detectors.style.Clustering;
import dev.ductus.documents.DocumentFile;
import dev.ductus.formats.Folders;
import dev.ductus.formats.TextFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code ductus cluster}. */
@AutoService(Subcommand.class)
@Command(
    name = "cluster",
    description = "Groups texts by style, and names each group's habits.",
    footer = "%nExample: ductus cluster letters/ --html tree.html")
public final class ClusterCommand extends Subcommand {
  private static final Pattern WORD = Pattern.compile("\\S++");
  private static final int FEW_WORDS = 10;
  private static final int MOST_NAMED = 10;
  private static final double WEAK_SILHOUETTE = 0.25;

  @Parameters(arity = "1..*", paramLabel = "PATH", description = "Texts, or folders of them.")
  List<Path> paths = new ArrayList<>();

  @Option(names = "--groups", paramLabel = "N", description = "How many (default: the best fit).")
  @Nullable Integer groups;

  @Option(names = "--lines", description = "Each line is a text.")
  boolean lines;

  @Option(names = "--html", paramLabel = "FILE", description = "Save the groups as a tree.")
  @Nullable Path html;

  @Mixin EncoderChoice encoder = new EncoderChoice();

  private final List<String> names = new ArrayList<>();
  private final List<Document> texts = new ArrayList<>();
  private final List<String> slight = new ArrayList<>();
  private final List<String> warnings = new ArrayList<>();

  @Override
  int run(Toolkit kit) {
    List<Path> files = paths.stream().flatMap(p -> Folders.files(p).stream()).distinct().toList();
    boolean complete = true;
    for (Path file : files) {
      try {
        DocumentFile text = open(file);
        add(lines ? TextFile.of(text) : new TextFile(text.name(), text.document().text()), kit);
      } catch (BadInputException e) {
        if (paths.contains(file)) {
          throw e;
        }
        warnings.add(e.getMessage() + "; left out");
        complete = false;
      }
    }
    if (!slight.isEmpty()) {
      String named = String.join(", ", slight.subList(0, Math.min(MOST_NAMED, slight.size())));
      String more =
          slight.size() > MOST_NAMED ? " and " + (slight.size() - MOST_NAMED) + " more" : "";
      warnings.add(named + more + ": under " + FEW_WORDS + " words, too few to group with trust");
    }
    warnings.forEach(this::warn);
    if (texts.size() < 2) {
      throw new BadInputException(paths.get(0) + ": grouping takes at least two English texts");
    }
    Encoder vectors = ClusterPage.remembering(texts, encoder.create(kit));
    Clustering clustering =
        groups == null ? Clustering.of(texts, vectors) : Clustering.of(texts, vectors, groups);
    if (clustering.groups().size() > 1 && clustering.silhouette() < WEAK_SILHOUETTE) {
      warnings.add("the groups overlap much, and may be due to chance");
      warn(warnings.get(warnings.size() - 1));
    }
    if (html != null) {
      save(html, ClusterPage.of(names, texts, vectors, clustering, warnings).html());
    }
    if (json) {
      print(json(clustering));
    } else {
      show(clustering);
    }
    return complete ? OK : SOME_ITEMS_FAILED;
  }

  private void add(TextFile file, Toolkit kit) {
    String whole = file.document().text();
    List<String> parts = lines ? List.of(whole.split("\n", -1)) : List.of(whole);
    for (int i = 0; i < parts.size(); i++) {
      String name = lines ? file.name() + ":" + (i + 1) : file.name();
      Document text = Document.of(parts.get(i));
      if (!kit.analyzer().understands(text)) {
        warnings.add(name + ": is not in English; left out");
      } else if (!text.text().isBlank()) {
        if (WORD.matcher(text.text()).results().limit(FEW_WORDS).count() < FEW_WORDS) {
          slight.add(name);
        }
        names.add(name);
        texts.add(text);
      }
    }
  }

  private void show(Clustering clustering) {
    int number = 0;
    for (Clustering.Group group : clustering.groups()) {
      int size = group.members().size();
      out().printf("Group %d: %d text%s\n", ++number, size, size == 1 ? "" : "s");
      for (Clustering.Mark mark : group.marks()) {
        out()
            .printf(
                Locale.ROOT,
                "  %s %s: in %.0f%% of texts against %.0f%%, %.1f in 1,000 words against %.1f\n",
                mark.strength() > 0 ? "+" : "-",
                mark.habit(),
                100 * mark.here().share(),
                100 * mark.elsewhere().share(),
                mark.here().perThousandWords(),
                mark.elsewhere().perThousandWords());
      }
      if (group.marks().isEmpty()) {
        out().print("  No single habit marks it.\n");
      }
      group
          .members()
          .forEach(member -> out().print("    " + Reports.printable(names.get(member)) + "\n"));
      out().print("\n");
    }
    out()
        .printf(
            Locale.ROOT,
            "Silhouette %.2f. A group is a way of writing, not proof of one author.\n",
            clustering.silhouette());
  }

  private ObjectNode json(Clustering clustering) {
    ObjectNode root = JsonNodeFactory.instance.objectNode();
    ArrayNode all = root.putArray("groups");
    for (Clustering.Group group : clustering.groups()) {
      ObjectNode node = all.addObject();
      group.members().stream().map(names::get).forEach(node.putArray("members")::add);
      ArrayNode habits = node.putArray("habits");
      for (Clustering.Mark mark : group.marks()) {
        habits
            .addObject()
            .put("id", mark.id())
            .put("name", mark.habit())
            .put("strength", mark.strength())
            .put("share", mark.here().share())
            .put("shareElsewhere", mark.elsewhere().share())
            .put("perThousandWords", mark.here().perThousandWords())
            .put("perThousandWordsElsewhere", mark.elsewhere().perThousandWords());
      }
    }
    warnings.forEach(root.put("silhouette", clustering.silhouette()).putArray("warnings")::add);
    return root;
  }
}
