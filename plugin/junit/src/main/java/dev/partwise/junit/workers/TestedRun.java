package dev.partwise.junit.workers;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.partwise.check.Checker;
import dev.partwise.check.Checks;
import dev.partwise.check.CompareWithExpected;
import dev.partwise.check.Verdict;
import dev.partwise.check.compare.ExpectedFolder;
import dev.partwise.check.compare.RecordTypesFile;
import dev.partwise.check.compare.text.RawLineReader;
import dev.partwise.check.compare.text.ScannedFile;
import dev.partwise.check.compare.text.Source;
import dev.partwise.check.compare.text.TextFile;
import dev.partwise.job.ClassPath;
import dev.partwise.job.JobPlan;
import dev.partwise.job.Layout;
import dev.partwise.protocol.OutputNames;
import dev.partwise.protocol.wording.Raw;
import dev.partwise.report.Transcript;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.opentest4j.AssertionFailedError;

/** The result of running a {@link TestedJob}. */
public record TestedRun(Verdict verdict, Layout layout, TestedJob job, ClassPath classPath) {
  /**
   * The most bytes of expected and actual text to attach to an assertion failure, because an IDE
   * cannot show a longer diff.
   */
  private static final long LONGEST_DIFF_BYTES = 1 << 20;

  /** Throws if the job has failed, and otherwise prints any warnings. */
  public void requirePassed() throws IOException {
    if (verdict.failed()) {
      throw new AssertionFailedError(textOf(verdict));
    }
    if (!verdict.findings().isEmpty()) {
      new StandardOutput().warn(textOf(verdict));
    }
  }

  /** Throws unless the job's output matches the {@code expected/} folder next to its test input. */
  public void requireExpected() throws IOException {
    JobPlan plan = verdict.plan();
    if (job.sample() == null) {
      throw new IllegalStateException(
          "Only a sample has an expected/ folder. Give the job a sample with sample(...).");
    }
    if (!Checker.hasExpected(plan)) {
      throw new AssertionFailedError(
          "There is no "
              + layout.show(plan.expectedFolder())
              + " to compare with. The job's output is in "
              + layout.show(Path.of(plan.output().location()))
              + ".");
    }
    Verdict compared =
        new Checker(Checks.of(new CompareWithExpected()), false).check(plan, verdict.outcome());
    if (compared.failed() || !compared.compared()) {
      SortedMap<String, Path> actual = new TreeMap<>();
      ExpectedFolder.byStoredName(verdict.output())
          .forEach(
              (name, file) ->
                  Optional.ofNullable(file.text())
                      .ifPresent(text -> actual.put(name, text.path())));
      throw new AssertionFailedError(
          textOf(compared),
          contentOf(new ExpectedFolder(plan.expectedFolder()).list()),
          contentOf(actual));
    }
  }

  public SortedSet<String> files() {
    return verdict.output().stream()
        .map(ScannedFile::name)
        .collect(Collectors.toCollection(TreeSet::new));
  }

  /**
   * Returns the lines of one of the {@link #files}, decoded if the file is compressed or contains
   * binary records.
   */
  public List<String> lines(String name) throws IOException {
    ScannedFile file =
        verdict.output().stream()
            .filter(each -> each.name().equals(name))
            .findFirst()
            .orElseThrow();
    TextFile text = file.text();
    if (text == null || file.binary() || text.overlong()) {
      throw new AssertionFailedError(
          name + " cannot be read as lines. It is in " + verdict.plan().output().location() + ".");
    }
    List<String> lines = new ArrayList<>();
    try (RawLineReader reader = new RawLineReader(List.of(Source.shown(file)))) {
      for (String line; (line = reader.next()) != null; ) {
        lines.add(Raw.text(line));
      }
    }
    return lines;
  }

  /** Returns the counters by group and name, summed over all the jobs that the driver submitted. */
  public Map<List<String>, Long> counters() {
    Map<List<String>, Long> sums = new LinkedHashMap<>();
    verdict.outcome().jobs().stream()
        .flatMap(submitted -> submitted.counters().stream())
        .forEach(
            counter ->
                sums.merge(List.of(counter.group(), counter.name()), counter.value(), Long::sum));
    return sums;
  }

  private String textOf(Verdict shown) throws IOException {
    Transcript console = new Transcript();
    console.report(true, layout.base()).job(shown);
    if (shown.findings().stream()
        .anyMatch(finding -> String.valueOf(finding.fix()).matches("(?s).*<\\w+>.*"))) {
      console.info(
          "A test does not read the POM. Instead of the XML elements suggested above, use allow(...), clock(...) or assertRecordsInAnyOrder(...).");
    }
    return job.secrets(classPath).hideIn(console.toString().stripTrailing());
  }

  private String contentOf(SortedMap<String, Path> files) throws IOException {
    StringBuilder content = new StringBuilder();
    for (Map.Entry<String, Path> file : files.entrySet()) {
      if (!OutputNames.isMarker(file.getKey()) && !file.getKey().equals(RecordTypesFile.NAME)) {
        try (InputStream in = Files.newInputStream(file.getValue())) {
          content
              .append("== ")
              .append(file.getKey())
              .append('\n')
              .append(
                  new String(
                      in.readNBytes((int) Math.max(0, LONGEST_DIFF_BYTES - content.length())),
                      UTF_8));
        }
      }
    }
    return job.secrets(classPath).hideIn(content.toString());
  }
}
