package dev.ductus.documents;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ductus.BadInputException;
import dev.ductus.Document;
import dev.ductus.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A file that has been read: its prose as a document, and the way back from that into a file. It is
 * immutable and thread-safe.
 *
 * <pre>{@code
 * DocumentFile letter = DocumentReader.standard().read(Path.of("letter.docx"));
 * byte[] inPlace = letter.rewrite(pipeline.apply(letter.document()).output()).bytes();
 * DocumentFile clean = letter.scrubbed();
 * byte[] cleanCopy = clean.rewrite(pipeline.apply(clean.document()).output()).bytes();
 * }</pre>
 */
public final class DocumentFile {
  private static final Set<Format> COPIED =
      Set.of(Format.TEXT, Format.MARKDOWN, Format.HTML, Format.DOCX);

  private final ReadContext source;
  private final Format format;
  private final byte[] content;
  private final @Nullable EncodedText characters;
  private final Prose prose;
  private final boolean clean;

  private DocumentFile(
      ReadContext source,
      Format format,
      byte[] content,
      @Nullable EncodedText characters,
      Prose prose,
      boolean clean) {
    this.source = source;
    this.format = format;
    this.content = content;
    this.characters = characters;
    this.prose = prose;
    this.clean = clean;
  }

  static DocumentFile parse(ReadContext source, Format format, byte[] content) {
    if (!format.isTextual()) {
      Prose prose = ProseReaders.readBinary(source, format, content);
      return new DocumentFile(source, format, content, null, prose, false);
    }
    EncodedText characters = ProseReaders.decode(source, format, content);
    Prose prose = ProseReaders.readText(source, format, characters.text());
    return new DocumentFile(source, format, content, characters, prose, false);
  }

  /** Returns the name that the file was read by. */
  public String name() {
    return source.name();
  }

  /**
   * Returns the format. A {@linkplain #rewrite rewrite} is saved in it if it is {@linkplain
   * Format#isWritable writable}, and otherwise as plain text. For a {@linkplain #scrubbed clean
   * copy} of a format that can only be edited in place, it is therefore {@link Format#TEXT}.
   */
  public Format format() {
    return clean && format.isWritable() && !COPIED.contains(format) ? Format.TEXT : format;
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
    List<String> warnings = new ArrayList<>(prose.warnings());
    if (!omissions().isEmpty() && (format == Format.EML || format == Format.MBOX)) {
      warnings.add("dropped " + count(omissions()));
    } else if (!omissions().isEmpty() && clean) {
      warnings.add("the clean copy leaves out: " + count(omissions()));
    }
    return List.copyOf(warnings);
  }

  /**
   * Returns this file made ready for masking: its {@linkplain #rewrite rewrite} is a clean copy.
   * For DOCX, HTML and Markdown that is a new file, written from the edited prose with its
   * headings, lists, tables, emphasis, quotations and notes. Nothing else is copied. A plain text
   * keeps its wrapping and line ends, and any other format becomes plain text.
   *
   * <p>The {@link #document}, the {@link #text} and the {@link #omissions} are this file's, and the
   * {@link #warnings} count what the copy leaves out. Only LaTeX's document differs: it keeps its
   * citations and cross-references, which are no part of a writer's style but which a copy needs.
   */
  public DocumentFile scrubbed() {
    Prose kept = format == Format.LATEX ? LatexProse.read(source, text(), true) : prose;
    return new DocumentFile(source, format, content, characters, kept, true);
  }

  /**
   * Puts a rewrite of the {@link #document} back into the file and leaves all else as it is, or
   * writes the {@linkplain #scrubbed clean copy}. A paragraph or an emphasis that the edits have
   * emptied goes. Only plain text takes a new indent.
   *
   * @param edited the document after edits, such as a result's output
   * @throws IllegalArgumentException if it was not edited from this file's document
   * @throws BadInputException if a redaction cannot be made in place; a clean copy takes any
   */
  public Rewrite rewrite(Document edited) {
    if (!edited.source().equals(prose.text())) {
      throw new IllegalArgumentException("The document was not edited from " + name());
    }
    List<ProseEdit> edits = ProseEdit.of(edited, format == Format.TEXT);
    if (!clean && format.isWritable() && !edits.stream().allMatch(e -> prose.isMapped(e.span()))) {
      throw source.refusal("has text to blank in markup that cannot be edited in place; mask it");
    }
    if (characters == null) {
      SplicedText text = ProseEdit.apply(prose.text(), edits);
      return new Rewrite(text, List.of(), () -> save(text, edits));
    }
    return clean && format != Format.TEXT ? copy(characters, edits) : splice(characters, edits);
  }

  private byte[] save(SplicedText text, List<ProseEdit> edits) {
    if (format != Format.DOCX) {
      return (text.text() + "\n").getBytes(UTF_8);
    }
    if (clean) {
      return DocxWriter.write(new CleanCopy(prose, edits));
    }
    return edits.isEmpty() ? content.clone() : DocxSplicer.write(source, content, prose, edits);
  }

  private Rewrite copy(EncodedText file, List<ProseEdit> edits) {
    AlignedOutput out = new AlignedOutput(file.text(), prose, edits);
    SplicedText copy =
        switch (format) {
          case MARKDOWN -> MarkdownWriter.write(new CleanCopy(prose, edits), out);
          case HTML -> HtmlWriter.write(new CleanCopy(prose, edits), out);
          default -> PlainWriter.write(prose, edits, out);
        };
    return new Rewrite(copy, List.of(), () -> copy.text().getBytes(UTF_8));
  }

  private Rewrite splice(EncodedText file, List<ProseEdit> edits) {
    String lineEnd = PlainProse.lineEnd(file.text());
    SourceSplicer splicer = new SourceSplicer(file.text(), prose, edits, spelling(file, lineEnd));
    SplicedText result = (clean ? splicer.withoutOmissions(lineEnd) : splicer).splice();
    return new Rewrite(result, check(result.text(), edits), () -> file.encode(result.text()));
  }

  private BiFunction<String, Span, String> spelling(EncodedText file, String lineEnd) {
    return switch (format) {
      case MARKDOWN -> MarkdownEscapes.inPlace(file.text());
      case HTML -> {
        UnaryOperator<String> escaper = HtmlProse.escaper(file);
        yield (words, at) -> escaper.apply(words);
      }
      case LATEX -> (words, at) -> LatexProse.escape(words).replace("\n", lineEnd);
      default -> (words, at) -> words.replace("\n", lineEnd);
    };
  }

  /** Markdown's marks depend on their neighbours, so only reading it again proves an edit sound. */
  private List<String> check(String result, List<ProseEdit> edits) {
    if (format == Format.TEXT || edits.isEmpty()) {
      return List.of();
    }
    String read = ProseReaders.readText(source, format, result).text();
    String meant = ProseEdit.apply(prose.text(), edits).text();
    return read.replaceAll("\\s++", "").equals(meant.replaceAll("\\s++", ""))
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
