package dev.partwise.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.check.ConditionResult;
import dev.partwise.check.ConditionResult.State;
import dev.partwise.check.Verdict;
import dev.partwise.check.WithSampleRun;
import dev.partwise.protocol.Detail;
import dev.partwise.protocol.Finding;
import dev.partwise.protocol.Progress;
import dev.partwise.protocol.wording.Raw;
import dev.partwise.report.ConsoleReport.Style;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConsoleReportTest extends WithSampleRun implements Console {
  private final StringBuilder shown = new StringBuilder();

  @Test
  void showsWhichLinesWentWhere() throws IOException {
    run.both("part-r-00000", "136\t1\n", "136\t1\n137\t900\n");
    run.both("part-r-00001", "137\t900\n138\t2\n", "138\t2\n").both("part-r-00002", "", "");
    Files.createFile(Files.createDirectories(run.plan().folder()).resolve("job.log"));

    report(false, true).job(run.verify());

    assertThat(shown.toString().replace(File.separatorChar, '/'))
        .isEqualTo(
            """
            E phones  FAILED  0.2 s
            I
            E   [output-differs] The output differs from expected/.
            E     1 line moved from part-r-00001 to part-r-00000:
            E       137→900
            E     To trace the first differing key back to its input: mvn hadoop:trace -Dhadoop.job=phones -Dhadoop.match=137
            E   If this change is intended, record the new output: mvn hadoop:record -Dhadoop.job=phones
            I
            I   read     0 records
            I   map      0 records written
            I   reduce   0 keys
            I
            I   output/            lines  expected
            I   ├─ part-r-00000        2         1
            I   ├─ part-r-00001        1         2
            I   └─ 1 more file as expected
            I
            I   Hadoop's log: target/job.log
            I
            """);
  }

  @Test
  void drawsFoldersInAscii() throws IOException {
    run.rules("<totalLines>1..</totalLines>").printed = List.of("read\t3");
    run.output("CO/a", "1\n").output("US/a", "1\n2\n").output("US/b", "").output("z", "\0\0");

    report(false, false).job(run.verify());

    assertThat(shown.toString())
        .isEqualTo(
            """
            I phones  passed  0.2 s
            I
            I   read     0 records
            I   map      0 records written
            I   reduce   0 keys
            I
            I   output/    lines
            I   +- CO/a        1
            I   +- US/
            I   |  +- a        2
            I   |  `- b        0
            I   `- z         2 B
            I
            I   target/output/CO/a  1 line
            I     1
            I   target/output/US/a  2 lines
            I     1
            I     2
            I
            I   > read    3
            I
            """);
  }

  @Test
  void countsTheFilesThatDoNotFit() throws IOException {
    for (int i = 100; i < 200; i++) {
      run.rules("<totalLines>200</totalLines>").output("part-" + i, "1\n2\n");
    }

    report(false, false).job(run.verify());

    assertThat(shown).contains("`- 80 more files, 160 lines", "part-190  2 lines").hasLineCount(60);
  }

  @Test
  void isBriefWhenAllIsWell() throws IOException {
    report(true, true).job(run.both("a", "1\n", "1\n").verify());

    assertThat(shown).hasToString("I phones  passed  0.2 s  1 file, 1 line\n");
  }

  @Test
  void sumsUpWithTheFailedJobs() throws IOException {
    Verdict passed = run.both("a", "1\n", "1\n").verify();

    report(true, true).summary(List.of(passed, run.output("a", "").verify()));

    assertThat(shown).hasToString("E 2 jobs: 1 passed, 1 failed\nE   phones  [output-differs]\n");
  }

  @Test
  void countsCasesApartFromJobs() throws IOException {
    Verdict job = run.both("a", "1\n", "1\n").verify();
    run.id = "phones/empty";
    Verdict passed = run.verify();
    Verdict failed = run.output("a", "").verify();

    assertThat(ReportText.tally(List.of(job, passed, failed)))
        .isEqualTo("1 job: 1 passed; 2 cases: 1 passed, 1 failed");
    assertThat(ReportText.tally(List.of(passed))).isEqualTo("1 case: 1 passed");
  }

  @Test
  void aPassedRehearsalTakesOneLineAndOneForEachGap() throws IOException {
    Verdict verdict = rehearsed(State.NOT_TESTED);
    ConsoleReport report = report(true, true);
    report.job(verdict);
    report.summary(List.of(verdict));

    assertThat(shown)
        .hasToString(
            """
  I phones  passed under 2 cluster conditions  0.2 s  1 file, 1 line
  I   value-order was not tested: no key repeats. Add one.
  I   hdfs was inconclusive: it needs a real HDFS.
  I 1 job: 1 passed
  """);
  }

  @Test
  void aCaseNeedNotTestWhatItsJobHasTested() throws IOException {
    ConsoleReport report = report(true, true);
    report.job(rehearsed(State.SAME));
    run.id = "phones/small";
    report.job(rehearsed(State.NOT_TESTED));
    assertThat(shown).doesNotContain("not tested");

    run.id = "sites";
    report.job(rehearsed(State.NOT_TESTED));
    assertThat(shown).contains("value-order was not tested");
  }

  @Test
  void verboseOutputHasTheFullTables() throws IOException {
    Verdict verdict = rehearsed(State.NOT_TESTED);
    ConsoleReport report = report(false, true);
    report.job(verdict);
    report.summary(List.of(verdict));

    assertThat(shown)
        .containsPattern("splits +same +4 splits")
        .containsPattern("combiner +not applicable +no combiner")
        .containsPattern("phones +same +same +not tested +n/a +inconclusive +same");
  }

  @Test
  void errorsComeBeforeWarningsAndAConsequenceAfterItsCause() throws IOException {
    List<Finding> findings =
        List.of(
            Finding.warning("environment", "Warns.", List.of(), null),
            Finding.failure("splits", "May follow from combiner.", List.of(), null),
            Finding.failure("combiner", "Differs.", List.of(new Detail.Text("evidence")), null));
    report(true, true).job(run.both("a", "1\n", "1\n").verify().with(findings, List.of()));

    assertThat(shown)
        .containsSubsequence(
            "FAILED", "[combiner]", "[splits]", "[environment]", "read  ", "output/");
  }

  @Test
  void aKnownCauseComesFirstAndShortensTheDiff() throws IOException {
    run.both("a", tenLines(".300000000000001"), tenLines(".300000000000002"));
    report(true, true).job(run.verify());

    assertThat(shown)
        .containsSubsequence(
            "[output-differs]",
            "<tolerance>",
            "10 lines missing",
            "only the start of the diff",
            "mvn hadoop:record");
    assertThat(diffLines()).hasSize(6).filteredOn(line -> line.contains(" + ")).hasSize(3);
  }

  @Test
  void onlyAFaultInTheJobShortensTheDiffOfAnotherFinding() throws IOException {
    Verdict differs = run.both("a", tenLines(" old"), tenLines(" new")).verify();
    report(true, true)
        .job(
            differs.with(
                List.of(Finding.failure("total-lines", "A rule.", List.of(), null)), List.of()));
    assertThat(diffLines()).hasSize(20);

    shown.setLength(0);
    report(true, true)
        .job(
            differs.with(
                List.of(Finding.failure("unmapped-path", "A fault.", List.of(), null)), List.of()));
    assertThat(diffLines()).hasSize(6);
  }

  @Test
  void listsWhatWasRecorded() {
    report(true, true)
        .recorded(
            run.plan(),
            new RecordedChanges(List.of("a"), List.of(), List.of("b"), List.of(), null));

    assertThat(shown).contains("phones  recorded in src").endsWith("added    a\nI   removed  b\n");
  }

  @ParameterizedTest
  @CsvSource({"false, 4, 0", "false, 40, 8", "true, 40, 2"})
  void reportsProgressNowAndThen(boolean batch, int seconds, int lines) {
    ConsoleReport report = new ConsoleReport(this, new Style(false, true, batch), root);
    for (int second = 0; second <= seconds; second++) {
      report.progress("phones", Duration.ofSeconds(second), new Progress("sum", 1, 0.25f));
    }

    assertThat(shown.toString().lines())
        .hasSize(lines)
        .allMatch(line -> line.endsWith(" s  map 100%  reduce 25%  (sum)"));
  }

  @Test
  void spellsOutWhatATerminalWouldActOnOrHide() {
    String text = "\u001B[2J\r\n\u009B\u202E\u00A0é" + Raw.text("\u00FF") + "\t ";

    assertThat(SafeText.line(text, true)).isEqualTo("\\x1B[2J\\r\\n\\u009B\\u202E\\u00A0é\\xFF→·");
    assertThat(SafeText.line(text, false)).endsWith("\\u00E9\\xFF\\t\\x20");
    assertThat(SafeText.line("\0".repeat(1_000_000), true)).hasSizeLessThan(700).endsWith("...");
  }

  @Override
  public void info(String line) {
    shown.append(("I " + line).strip()).append('\n');
  }

  @Override
  public void warn(String line) {
    shown.append("W ").append(line).append('\n');
  }

  @Override
  public void error(String line) {
    shown.append("E ").append(line).append('\n');
  }

  private ConsoleReport report(boolean brief, boolean unicode) {
    return new ConsoleReport(this, new Style(brief, unicode, false), root);
  }

  private List<String> diffLines() {
    return shown.toString().lines().filter(line -> line.matches("E +[-+] +\\d+  .*")).toList();
  }

  private static String tenLines(String ending) {
    return IntStream.range(0, 10)
        .mapToObj(i -> "key" + i + "\t5" + ending + "\n")
        .collect(Collectors.joining());
  }

  private Verdict rehearsed(State valueOrder) throws IOException {
    return run.both("a", "1\n", "1\n")
        .verify()
        .rehearsed(
            List.of(
                ConditionResult.without("isolation", State.SAME, "2 tasks"),
                ConditionResult.without("splits", State.SAME, "4 splits"),
                ConditionResult.without("value-order", valueOrder, "no key repeats. Add one."),
                ConditionResult.without("combiner", State.NOT_APPLICABLE, "no combiner"),
                ConditionResult.without("hdfs", State.INCONCLUSIVE, "it needs a real HDFS"),
                ConditionResult.without(ConditionResult.TOGETHER, State.SAME, "isolation, splits")),
            List.of(),
            List.of(),
            false);
  }
}
