package dev.partwise.check;

import dev.partwise.protocol.OutputFile.Content;
import dev.partwise.protocol.wording.Secrets;
import dev.partwise.report.Execution;
import dev.partwise.report.Reports;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.function.LongFunction;

/** Measures the figures in docs/checks.md. It is run manually, with a folder for its data. */
public final class ScaleFigures {
  private static final String ANY = "<order>any</order>";

  private final Path root;

  private ScaleFigures(Path root) {
    this.root = root;
  }

  /**
   * Runs the measurement.
   *
   * @param args an empty folder, the number of files, and the number of lines in each file
   */
  public static void main(String[] args) throws IOException {
    ScaleFigures figures = new ScaleFigures(Files.createDirectories(Path.of(args[0])));
    figures.measure(Integer.parseInt(args[1]), Long.parseLong(args[2]));
  }

  private void measure(int files, long lines) throws IOException {
    SampleRun run = new SampleRun(root);
    LongFunction<String> plain = i -> line(i, ".5");
    write(run, false, files, lines, plain);
    time("count lines", run.rules("<totalLines>1..</totalLines>"));
    time("keysInOneFile", run.rules("<keysInOneFile>true</keysInOneFile>"));
    write(run, true, files, lines, plain);
    time("exact", run.rules(""));

    LongFunction<Long> reversed = i -> i / lines * lines + lines - 1 - i % lines;
    write(run, false, files, lines, i -> line(reversed.apply(i), ".5"));
    time("any", run.rules(ANY));
    write(run, false, files, lines, i -> line(reversed.apply(i), ".5001"));
    time("any with tolerance", run.rules(ANY + "<tolerance>0.001</tolerance>"));
    time("every line differs", run.rules(""));
  }

  /**
   * Returns a line of about 27 bytes; the multiplication scatters the keys and keeps them unique.
   */
  private static String line(long i, String fraction) {
    return (13_000_000_000L + i * 7_919 % 1_000_000_007) + "\tcalls\t" + i % 100_000 + fraction;
  }

  private void write(
      SampleRun run, boolean expected, int files, long lines, LongFunction<String> line)
      throws IOException {
    Path folder = Files.createDirectories(expected ? run.expectedFolder() : root.resolve("output"));
    for (int part = 0; part < files; part++) {
      Path file = folder.resolve("part-r-%05d".formatted(part));
      try (Writer out = Files.newBufferedWriter(file)) {
        for (long i = part * lines; i < (part + 1) * lines; i++) {
          out.append(line.apply(i)).append('\n');
        }
      }
      if (!expected) {
        run.add(
            file.getFileName().toString(), Files.size(file), new Content.Plain(file.toString()));
      }
    }
  }

  private void time(String what, SampleRun run) throws IOException {
    long start = System.nanoTime();
    Verdict verdict = run.verify();
    Reports.write(
        root.resolve("reports"),
        List.of(
            new Execution(
                "verify",
                List.of(verdict),
                Secrets.NONE,
                SampleRun.ORIGIN,
                ZonedDateTime.now(ZoneOffset.UTC))));
    double seconds = (System.nanoTime() - start) / 1e9;
    System.out.printf("%-20s %6.2f s  %s%n", what, seconds, verdict.failed() ? "fails" : "passes");
  }
}
