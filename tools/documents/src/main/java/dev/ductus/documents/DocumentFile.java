package dev.ductus.documents;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ductus.BadInputException;
import dev.ductus.Change;
import dev.ductus.Document;
import dev.ductus.Edit;
import dev.ductus.Reason;
import dev.ductus.Replacement;
import dev.ductus.Span;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A file that has been read: its prose as a document, and the way back from that into the file. */
public final class DocumentFile {
  private final Source source;
  private final Format format;
  private final byte[] content;
  private final @Nullable EncodedText characters;
  private final Prose prose;
  private final List<String> notes;

  private DocumentFile(
      Source source,
      Format format,
      byte[] content,
      @Nullable EncodedText characters,
      Prose prose,
      List<String> notes) {
    this.source = source;
    this.format = format;
    this.content = content;
    this.characters = characters;
    this.prose = prose;
    this.notes = notes;
  }

  static DocumentFile parse(Source source, Format format, byte[] content) {
    if (!format.isTextual()) {
      Prose prose = ProseReaders.readBinary(source, format, content);
      return new DocumentFile(source, format, content, null, prose, List.of());
    }
    EncodedText characters = ProseReaders.decode(source, format, content);
    Prose prose = ProseReaders.readText(source, format, characters.text());
    return new DocumentFile(source, format, content, characters, prose, List.of());
  }

  /** Returns the name that the file was read by. */
  public String name() {
    return source.name();
  }

  /** Returns the format. */
  public Format format() {
    return format;
  }

  /**
   * Returns the prose. Code, links, block quotations and the edges of formatting are locked.
   *
   * @throws BadInputException naming the file, if it has none
   */
  public Document document() {
    if (prose.text().isBlank()) {
      throw source.refusal(
          prose.omissions().isEmpty()
              ? "is empty"
              : "holds no prose of its own, only " + count(prose.omissions()));
    }
    Document document = Document.of(prose.text()).lock(prose.locked());
    return prose.bylines().stream().reduce(document, Document::withByline, (a, b) -> b);
  }

  /**
   * Returns what a user would count offsets in: the file's own characters if its format is
   * {@linkplain Format#isTextual textual}, and otherwise its prose.
   */
  public String text() {
    return characters == null ? prose.text() : characters.text();
  }

  /** Returns where a span of the {@link #document} stands in the {@link #text}. */
  public Span locate(Span span) {
    return characters == null ? span : prose.locate(span);
  }

  /** Returns what was left out of the document, in the order in which it was met. */
  public List<Omission> omissions() {
    return prose.omissions();
  }

  /** Returns what the user should know about how the file was read. None quotes it. */
  public List<String> warnings() {
    boolean mail = format == Format.EML || format == Format.MBOX;
    Stream<String> dropped =
        mail && !omissions().isEmpty() ? Stream.of("dropped " + count(omissions())) : Stream.of();
    return Stream.of(prose.warnings().stream(), dropped, notes.stream()).flatMap(s -> s).toList();
  }

  /**
   * Returns this file made ready for masking. A DOCX loses its document properties, comments,
   * hidden text and editing-session ids, and its tracked changes are accepted. The {@link
   * #warnings} say what went, and what stays in the file that a rewrite of the prose does not
   * reach.
   */
  public DocumentFile scrubbed() {
    DocumentFile clean = this;
    List<String> said = new ArrayList<>();
    if (format == Format.DOCX) {
      clean = parse(source, format, DocxScrubber.scrub(source, content, said));
    }
    if (format.isWritable() && !clean.omissions().isEmpty()) {
      said.add("check what is not prose and stays as it is: " + count(clean.omissions()));
    }
    return new DocumentFile(source, format, clean.content, characters, clean.prose, said);
  }

  /**
   * Puts a rewrite of the {@link #document} back into the file, and leaves all else as it is. Only
   * plain text takes a new indent.
   *
   * @param edited the document after edits, such as a result's output
   * @throws IllegalArgumentException if it was not edited from this file's document
   */
  public Rewrite rewrite(Document edited) {
    if (!edited.source().equals(prose.text())) {
      throw new IllegalArgumentException("The document was not edited from " + name());
    }
    Document rewritten = format == Format.TEXT ? edited : withoutIndents(edited);
    if (characters != null) {
      return splice(characters, rewritten);
    }
    return new Rewrite(rewritten.text(), rewritten.changes(), List.of(), () -> save(rewritten));
  }

  /** An indent is the format's own business: in Markdown it would turn a paragraph into code. */
  private static Document withoutIndents(Document edited) {
    String old = edited.source();
    List<Edit> kept = new ArrayList<>();
    for (Change change : edited.changes()) {
      Span span = change.source();
      String text = change.target().of(edited.text());
      text = span.start() == 0 || old.charAt(span.start() - 1) == '\n' ? text.stripLeading() : text;
      if (!kept.isEmpty() && kept.get(kept.size() - 1).extent().equals(span)) {
        // Two steps inserted at one place, which two edits of one step may not.
        text = kept.remove(kept.size() - 1).parts().get(0).text() + text;
      }
      if (!text.equals(span.of(old))) {
        kept.add(Edit.of(span, text, joined(change.reasons())));
      }
    }
    return Document.of(old).apply(kept);
  }

  private static Reason joined(List<Reason> reasons) {
    return new Reason(
        reasons.stream().map(Reason::rule).collect(Collectors.joining("+")),
        reasons.stream().map(Reason::description).collect(Collectors.joining("; ")));
  }

  private byte[] save(Document rewritten) {
    if (format != Format.DOCX) {
      return (rewritten.text() + "\n").getBytes(UTF_8);
    }
    List<Replacement> parts =
        rewritten.changes().stream().flatMap(change -> parts(rewritten, change).stream()).toList();
    return parts.isEmpty() ? content.clone() : DocxProse.write(source, content, parts);
  }

  private Rewrite splice(EncodedText file, Document rewritten) {
    String old = file.text();
    UnaryOperator<String> escape = escaper(file);
    List<Change> inOrder = new ArrayList<>(rewritten.changes());
    // HTML shows text that strays into a table before the table, not where the file has it.
    inOrder.sort(Comparator.comparing(change -> prose.locate(change.source()).start()));
    StringBuilder text = new StringBuilder();
    List<Change> changes = new ArrayList<>();
    int done = 0;
    for (Change change : inOrder) {
      Span whole = prose.locate(change.source());
      int from = Math.max(done, whole.start());
      int start = text.append(old, done, from).length();
      done = from;
      for (Replacement part : parts(rewritten, change)) {
        text.append(old, done, Math.max(done, part.span().start()));
        text.append(escape.apply(part.text()));
        done = Math.max(done, part.span().end());
      }
      text.append(old, done, Math.max(done, whole.end()));
      done = Math.max(done, whole.end());
      changes.add(
          new Change(new Span(from, done), new Span(start, text.length()), change.reasons()));
    }
    String result = text.append(old, done, old.length()).toString();
    return new Rewrite(result, changes, check(result, rewritten), () -> file.encode(result));
  }

  private List<Replacement> parts(Document rewritten, Change change) {
    return prose.replace(change.source(), change.target().of(rewritten.text()));
  }

  private UnaryOperator<String> escaper(EncodedText file) {
    String lineEnd = PlainProse.lineEnd(file.text());
    return switch (format) {
      case MARKDOWN -> MarkdownProse::escape;
      case HTML -> HtmlProse.escaper(file);
      default -> replacement -> replacement.replace("\n", lineEnd);
    };
  }

  /** Markdown's marks depend on their neighbours, so only reading it again proves an edit sound. */
  private List<String> check(String result, Document rewritten) {
    if (format == Format.TEXT || rewritten.changes().isEmpty()) {
      return List.of();
    }
    String read = ProseReaders.readText(source, format, result).text();
    return read.replaceAll("\\s++", "").equals(rewritten.text().replaceAll("\\s++", ""))
        ? List.of()
        : List.of("an edit next to markup does not read as it was meant; check the result");
  }

  private static String count(List<Omission> omissions) {
    Map<String, Long> kinds =
        omissions.stream()
            .collect(Collectors.groupingBy(Omission::kind, TreeMap::new, Collectors.counting()));
    return kinds.entrySet().stream()
        .map(kind -> kind.getKey() + " (" + kind.getValue() + ")")
        .collect(Collectors.joining(", "));
  }

  @Override
  public String toString() {
    return name();
  }
}
