package dev.partwise.pipeline;

import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.check.Checker.Purpose;
import dev.partwise.check.SampleRun;
import dev.partwise.model.Condition;
import dev.partwise.model.DriverEnd;
import dev.partwise.model.Folders;
import dev.partwise.model.JobPlan;
import dev.partwise.model.Mode;
import dev.partwise.model.Observation;
import dev.partwise.model.Outcome;
import dev.partwise.model.Transfers;
import dev.partwise.model.Trial;
import dev.partwise.plan.Overrides;
import dev.partwise.plan.Selection;
import dev.partwise.rehearse.RehearsalOptions;
import dev.partwise.rehearse.Rehearser;
import dev.partwise.report.Console;
import dev.partwise.report.ConsoleReport;
import dev.partwise.report.Execution;
import dev.partwise.report.ReportFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The steps from plans to reports, on a runner that writes what each test tells it to. */
class PipelineTest implements Console, JobRunner {

  private final List<String> runs = new ArrayList<>();
  private final List<String> shown = new ArrayList<>();
  private final Map<String, SampleRun> jobs = new LinkedHashMap<>();
  private final List<Execution> executions = new ArrayList<>();
  private final Map<String, Function<Trial, String>> outputs = new HashMap<>();

  private final List<Trial> trials = new ArrayList<>();
  private final List<Trial> trialsBeside = new ArrayList<>();
  private final List<Observation> seen = new ArrayList<>();
  private Function<Trial, String> outputBeside;

  @TempDir private Path root;

  @BeforeEach
  void declareTwoJobs() throws IOException {
    for (String id : List.of("first", "second")) {
      SampleRun job =
          new SampleRun(Files.createDirectory(root.resolve(id)))
              .expected("part-r-00000", "right\n");
      job.id = id;
      jobs.put(id, job);
      outputs.put(id, trial -> "right\n");
    }
    jobs.get("second").readsFrom = Set.of("first");
  }

  @Test
  void eachJobIsRunCheckedAndReported() throws IOException {
    assertThat(run(Purpose.VERIFY, null)).isEmpty();
    assertThat(runs).containsExactly("first", "second");
    assertThat(shown).endsWith("2 jobs: 2 passed");
    assertThat(root.resolve("reports").toFile().list())
        .containsExactlyInAnyOrder("TEST-first.xml", "TEST-second.xml", "index.html");
  }

  @Test
  void aWrongOutputIsStillReadButThatOfAFailedJobIsNot() throws IOException {
    outputs.put("first", trial -> "wrong\n");
    assertThat(run(Purpose.VERIFY, null)).containsExactly("first");

    jobs.get("first").end = new DriverEnd.Exited(1);
    assertThat(run(Purpose.VERIFY, null)).containsExactly("first", "second");
    assertThat(runs).containsExactly("first", "second", "first");
  }

  @Test
  void recordingRunsEachJobTwiceAndStoresOnlyTheSelectedOnes() throws IOException {
    outputs.replaceAll((id, old) -> trial -> "new\n");

    assertThat(run(Purpose.RECORD, "second")).isEmpty();
    assertThat(runs).containsExactly("first", "second", "first", "second");
    assertThat(stored("first")).isEqualTo("right\n");
    assertThat(stored("second")).isEqualTo("new\n");
  }

  @Test
  void nothingIsRecordedFromAJobThatDiffersFromItselfOrFromItsReaders() throws IOException {
    outputs.put("first", trial -> runs.size() + "\n");
    outputs.put("second", trial -> "new\n");
    jobs.get("second").allowed = Set.of("unrepeatable");

    assertThat(run(Purpose.RECORD, null)).containsExactly("first", "second");
    assertThat(shown).contains("  first  [unrepeatable]");
    assertThat(List.of(stored("first"), stored("second"))).containsOnly("right\n");
  }

  @Test
  void aRehearsalBlamesTheConditionUnderWhichTheRecordsChange() throws IOException {
    outputs.put("first", trial -> trial.has(Condition.SPLITS) ? "wrong\n" : "right\n");

    assertThat(run(Purpose.REHEARSE, null)).containsExactly("first");
    assertThat(shown).contains("  first  [splits]");
  }

  @Test
  void aConditionThatDidNothingIsNotBlamed() throws IOException {
    outputs.put("first", trial -> trial.has(Condition.COMBINER) ? "by chance\n" : "right\n");

    assertThat(run(Purpose.REHEARSE, null)).containsExactly("first");
    assertThat(shown).contains("  first  [unrepeatable]");
  }

  @Test
  void whatHasRunBesideIsNotRunAgain() throws IOException {
    jobs.remove("second");
    outputBeside = trial -> "right\n";

    assertThat(run(Purpose.REHEARSE, null)).isEmpty();
    assertThat(trialsBeside)
        .anyMatch(trial -> trial.has(Condition.ENVIRONMENT))
        .doesNotContainAnyElementsOf(trials);
  }

  @Test
  void aJobThatWritesOutsideItsFoldersRunsOnce() throws IOException {
    jobs.remove("second");
    outputBeside = trial -> "right\n";
    seen.add(new Observation.WroteOutside("wrote /data/report.txt"));

    assertThat(run(Purpose.REHEARSE, null)).isEmpty();
    assertThat(run(Purpose.RECORD, null)).isEmpty();

    assertThat(runs).hasSize(2);
    assertThat(shown).contains("  Not rehearsed: it runs only once, as it wrote /data/report.txt.");
  }

  @Test
  void aFailingCaseStopsTheRecordingOfItsJobAndOfThoseThatReadIt() throws IOException {
    SampleRun small =
        new SampleRun(Files.createDirectory(root.resolve("small")))
            .rules("<totalLines>2</totalLines>");
    small.id = "first/small";
    jobs.put(small.id, small);
    jobs.keySet().forEach(id -> outputs.put(id, trial -> "new\n"));

    assertThat(run(Purpose.RECORD, null)).containsExactly("first/small");

    assertThat(List.of(stored("first"), stored("second"))).containsOnly("right\n");
    assertThat(shown).contains("first  not recorded: first/small failed");
  }

  @Test
  void aPlainRunWithAFaultIsNotCalledUnrepeatable() throws IOException {
    seen.add(
        new Observation.HardCodedPath(
            "/reports", "{output}/reports", Observation.HardCodedPath.Doubt.UNCHECKED_OUTPUT));

    assertThat(run(Purpose.REHEARSE, null)).contains("first");

    assertThat(shown)
        .contains("  first  [unmapped-path]", "  Not rehearsed: the plain run failed.");
  }

  @Test
  void aJobThatOnlyRunsToBeReadMayHaveBinaryOutput() throws IOException {
    jobs.get("first").expected("part-r-00000", "\0");
    outputs.put("first", trial -> "\0");

    assertThat(run(Purpose.REHEARSE, "second")).isEmpty();
    assertThat(run(Purpose.REHEARSE, "first")).containsExactly("first");
  }

  @Test
  void aConditionThatTheSettingsRuleOutIsNotRun() throws IOException {
    seen.add(new Observation.RuledOut(Condition.REDUCERS, "there are none"));

    assertThat(run(Purpose.REHEARSE, null)).isEmpty();
    assertThat(shown).anyMatch(line -> line.matches(" +reducers +not applicable +there are none"));
    assertThat(trials)
        .noneMatch(
            trial -> trial.conditions().equals(Set.of(Condition.ISOLATION, Condition.REDUCERS)));
  }

  @Test
  void onlyTheUsualFolderCanShowThatRecordsDiffer() throws IOException {
    outputBeside = trial -> "the path of another folder\n";
    outputs.put("second", trial -> trial.has(Condition.RETRIES) ? "wrong\n" : "right\n");

    assertThat(run(Purpose.REHEARSE, null)).containsExactly("second");
    assertThat(shown).contains("  second  [retries]");
    assertThat(trialsBeside).isNotEmpty().isSubsetOf(trials);
  }

  @Test
  void aRehearsalOfNoRecordsPassesOnlyWhereEmptyIsRight() throws IOException {
    outputs.replaceAll((id, old) -> trial -> "");
    Folders.delete(jobs.get("first").expectedFolder());
    jobs.get("second").expected("part-r-00000", "");

    assertThat(run(Purpose.REHEARSE, null)).containsExactly("first");
    assertThat(shown).contains("  first  [unchecked]");
    jobs.get("first").rules("<totalLines>0</totalLines>");
    assertThat(run(Purpose.REHEARSE, null)).isEmpty();
  }

  private List<String> run(Purpose purpose, String selection) throws IOException {
    Overrides overrides =
        new Overrides(new Selection(selection), null, null, null, null, Map.of(), Mode.LOCAL);
    RehearsalOptions rehearsal =
        purpose == Purpose.REHEARSE
            ? new RehearsalOptions(Condition.parse(null), 1, JobPlan::id)
            : null;
    Settings settings =
        new Settings(purpose, overrides, null, rehearsal, null, false, false, false);
    ConsoleReport console =
        new ConsoleReport(this, new ConsoleReport.Style(true, true, true), root);
    return new Pipeline(
            settings, jobs.values().stream().map(SampleRun::plan).toList(), this, console)
        .run(new ReportFolder(root.resolve("reports"), "test", executions));
  }

  private String stored(String job) throws IOException {
    return Files.readString(jobs.get(job).expectedFolder().resolve("part-r-00000"));
  }

  @Override
  public Outcome run(JobPlan plan, Trial trial, Transfers transfers) throws IOException {
    trials.add(trial);
    return outcome(plan, trial, outputs.get(plan.id()));
  }

  @Override
  public Optional<Rehearser.Runner> beside(JobPlan job, Transfers transfers) {
    return Optional.ofNullable(outputBeside)
        .map(
            output ->
                (plan, trial) -> {
                  trialsBeside.add(trial);
                  return outcome(plan, trial, output);
                });
  }

  private synchronized Outcome outcome(JobPlan plan, Trial trial, Function<Trial, String> output)
      throws IOException {
    runs.add(plan.id());
    SampleRun job = jobs.get(plan.id()).output("part-r-00000", output.apply(trial));
    // These jobs have no combiner, so that condition does nothing to them.
    job.observations =
        trial.conditions().stream()
            .<Observation>map(
                each ->
                    new Observation.Effect(each, each == Condition.COMBINER ? 0 : 1, "none", null))
            .toList();
    return job.outcome().with(seen);
  }

  @Override
  public Outcome skip(JobPlan plan, String failedJob) {
    return Outcome.without(Duration.ZERO, new DriverEnd.NotRun(failedJob));
  }

  @Override
  public void info(String line) {
    shown.add(line);
  }

  @Override
  public void warn(String line) {
    shown.add(line);
  }

  @Override
  public void error(String line) {
    shown.add(line);
  }
}
