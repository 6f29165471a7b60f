package dev.ductus.jobs;

/**
 * What a job found. Immutable. A report on too little text says that it abstains, and why. It may
 * quote the text, so keep it out of logs.
 *
 * <pre>{@code
 * Files.writeString(Path.of("answer.json"), report.toJson());
 * }</pre>
 */
public interface Report {
  /** Returns what the command's {@code --json} prints: one line, with offsets in code points. */
  String toJson();
}
