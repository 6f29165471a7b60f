package dev.ductus.jobs;

import static java.util.stream.Collectors.joining;

import java.util.List;

/**
 * What a chat model wrote for one text. Immutable.
 *
 * <pre>{@code
 * System.out.print(Generating.of(kit).reply(question).toText());
 * }</pre>
 *
 * @param drafts its replies; an empty line has none
 */
public record GenerationReport(List<Draft> drafts) implements Report {
  /**
   * One reply.
   *
   * @param text what the model wrote
   * @param complete whether the model ended it, and not the limit on tokens
   * @param tokens how many tokens it wrote
   */
  public record Draft(String text, boolean complete, int tokens) {
    @Override
    public String toString() {
      return "Draft[" + tokens + " tokens]";
    }
  }

  /** Copies the list. */
  public GenerationReport {
    drafts = List.copyOf(drafts);
  }

  @Override
  public String toJson() {
    return Json.write(this);
  }

  /** Returns the drafts, with a blank line between them. */
  public String toText() {
    return drafts.stream().map(Draft::text).collect(joining("\n\n", "", "\n"));
  }

  /** Returns one line, with tabs between the drafts. Their own breaks and tabs become spaces. */
  public String toRow() {
    return drafts.stream()
        .map(draft -> draft.text().replaceAll("\\R|\\t", " "))
        .collect(joining("\t", "", "\n"));
  }
}
