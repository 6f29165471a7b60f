package dev.ductus.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.auto.service.AutoService;
import dev.ductus.documents.DocumentReader;
import dev.ductus.documents.Limit;
import dev.ductus.documents.LimitException;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import picocli.CommandLine.Command;

/** {@code ductus benchmark limits}. */
@AutoService(Benchmark.class)
@Command(
    name = "limits",
    description = "Times the refusal of a file past each limit, in a new JVM with 512 MB of heap.")
public final class LimitsBenchmark implements Benchmark {
  private static final int DEEP = 5_000_000;

  private record Excess(String name, String unit, int bytes) {}

  private static final List<Excess> FILES =
      List.of(
          new Excess("file.txt", "a word\n", Limit.FILE.standard()),
          new Excess("text.txt", "a word\n", Limit.FILE.standard() / 2),
          new Excess("line.txt", "a word ", Limit.LINE.standard()),
          new Excess("word.txt", "word", Limit.LINE.standard() / 2),
          new Excess("word.md", "word", Limit.LINE.standard() / 2),
          new Excess("nesting.html", "<div>", DEEP),
          new Excess("nesting.md", "> ", DEEP),
          new Excess("nesting.docx", "<p>", DEEP),
          new Excess("expansion.docx", " ", Limit.EXPANSION.standard()));

  @Override
  public Integer call() throws IOException, InterruptedException {
    Path folder = Files.createTempDirectory("ductus-limits");
    System.out.printf("%-16s %-10s %8s %8s%n", "file", "limit", "s", "CPU s");
    int status = 0;
    for (Excess excess : FILES) {
      Path file = folder.resolve(excess.name());
      try {
        write(file, excess);
        status |= ProcessUsage.inSmallHeap(List.of(), LimitsBenchmark.class, file);
      } finally {
        Files.deleteIfExists(file);
      }
    }
    Files.delete(folder);
    return status;
  }

  private static void write(Path file, Excess excess) throws IOException {
    boolean zipped = excess.name().endsWith(".docx");
    try (OutputStream raw = Files.newOutputStream(file);
        OutputStream out = zipped ? new ZipOutputStream(raw) : raw) {
      if (out instanceof ZipOutputStream zip) {
        zip.putNextEntry(new ZipEntry("word/document.xml"));
      }
      byte[] block = excess.unit().repeat(10_000).getBytes(UTF_8);
      for (long size = 0; size <= excess.bytes(); size += block.length) {
        out.write(block);
      }
    }
  }

  /** Reads one file, and times it from the start of the JVM. */
  public static void main(String[] args) throws IOException {
    Path file = Path.of(args[0]);
    try {
      throw new IllegalStateException("Not refused: " + DocumentReader.standard().read(file));
    } catch (LimitException e) {
      System.out.printf(
          Locale.ROOT,
          "%-16s %-10s %8.2f %8.2f%n",
          file.getFileName(),
          e.limit(),
          ManagementFactory.getRuntimeMXBean().getUptime() / 1e3,
          ProcessUsage.cpuSeconds());
    }
  }
}
