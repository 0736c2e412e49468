package dev.partwise.goal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.check.SampleRun;
import dev.partwise.goal.record.RecordGoal;
import dev.partwise.goal.rehearse.RehearsalOptions;
import dev.partwise.goal.rehearse.RehearseGoal;
import dev.partwise.goal.verify.PackagedGoal;
import dev.partwise.goal.verify.VerifyGoal;
import dev.partwise.job.ClassPath;
import dev.partwise.job.JobPlan;
import dev.partwise.job.Libraries;
import dev.partwise.job.PackagedJob;
import dev.partwise.job.Variant;
import dev.partwise.job.plan.Overrides;
import dev.partwise.protocol.Clue;
import dev.partwise.protocol.Condition;
import dev.partwise.protocol.DriverEnd;
import dev.partwise.protocol.Finding;
import dev.partwise.protocol.Observation;
import dev.partwise.protocol.ObservedFault;
import dev.partwise.protocol.Outcome;
import dev.partwise.protocol.RunConditions;
import dev.partwise.protocol.Transfers;
import dev.partwise.protocol.files.Folders;
import dev.partwise.protocol.wording.Secrets;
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
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** The steps from plans to reports, on a runner that writes what each test tells it to. */
class GoalsTest implements Console, JobRunner {
  private static final Goal RECORD = new RecordGoal();
  private static final Goal VERIFY =
      new VerifyGoal(new PackagedGoal(new RehearsalOptions(Set.of(), 1, JobPlan::id)));

  private final List<String> runs = new ArrayList<>();
  private final List<String> shown = new ArrayList<>();
  private final Map<String, SampleRun> jobs = new LinkedHashMap<>();
  private final List<Execution> executions = new ArrayList<>();
  private final Map<String, Function<RunConditions, String>> outputs = new HashMap<>();

  private final List<RunConditions> conditions = new ArrayList<>();

  private final List<Observation> seen = new ArrayList<>();

  private boolean hasCombiner;
  private boolean packs;
  private String chosen;
  @TempDir private Path root;

  @BeforeEach
  void declareTwoJobs() throws IOException {
    for (String id : List.of("first", "second")) {
      SampleRun job =
          new SampleRun(Files.createDirectory(root.resolve(id)))
              .expected("part-r-00000", "right\n");
      job.id = id;
      jobs.put(id, job);
      outputs.put(id, under -> "right\n");
    }
    jobs.get("second").readsFrom = Set.of("first");
  }

  @Test
  void eachJobIsRunCheckedAndReported() throws IOException {
    assertThat(run(VERIFY, null)).isEmpty();
    assertThat(runs).containsExactly("first", "second");
    assertThat(shown).endsWith("2 jobs: 2 passed");
    assertThat(root.resolve("reports").toFile().list())
        .containsExactlyInAnyOrder("TEST-first.xml", "TEST-second.xml", "index.html");
  }

  @Test
  void aWrongOutputIsStillReadButThatOfAFailedJobIsNot() throws IOException {
    outputs.put("first", under -> "wrong\n");
    assertThat(run(VERIFY, null)).containsExactly("first");

    jobs.get("first").end = new DriverEnd.Exited(1);
    assertThat(run(VERIFY, null)).containsExactly("first", "second");
    assertThat(runs).containsExactly("first", "second", "first");
  }

  @Test
  void recordingRunsEachJobTwiceAndStoresOnlyTheSelectedOnes() throws IOException {
    outputs.replaceAll((id, old) -> under -> "new\n");

    assertThat(run(RECORD, "second")).isEmpty();
    assertThat(runs).containsExactly("first", "second", "first", "second");
    assertThat(stored("first")).isEqualTo("right\n");
    assertThat(stored("second")).isEqualTo("new\n");
  }

  @Test
  void nothingIsRecordedFromAJobThatDiffersFromItselfOrFromItsReaders() throws IOException {
    outputs.put("first", under -> runs.size() + "\n");
    outputs.put("second", under -> "new\n");
    jobs.get("second").allowed = Set.of("unrepeatable");

    assertThat(run(RECORD, null)).containsExactly("first", "second");
    assertThat(shown).contains("  first  [unrepeatable]");
    assertThat(List.of(stored("first"), stored("second"))).containsOnly("right\n");
  }

  @Test
  void aRehearsalBlamesTheConditionUnderWhichTheRecordsChange() throws IOException {
    outputs.put("first", under -> under.has(Condition.SPLITS) ? "wrong\n" : "right\n");

    assertThat(run(rehearse(), null)).containsExactly("first");
    assertThat(shown).contains("  first  [splits]");
  }

  @Test
  void verifyTriesTheJarOnlyWhereItMattersAndChanceDoesNotFailIt() throws IOException {
    outputs.put("first", under -> under.has(Condition.PACKAGED) ? "wrong\n" : "right\n");
    assertThat(run(VERIFY, null)).isEmpty();
    packs = true;
    assertThat(run(VERIFY, null)).containsExactly("first");

    runs.clear();
    outputs.put("first", under -> runs.size() == 2 ? "by chance\n" : "right\n");
    assertThat(run(VERIFY, null)).isEmpty();
  }

  @Test
  void aConditionThatDidNothingIsNotBlamed() throws IOException {
    outputs.put("first", under -> under.has(Condition.COMBINER) ? "by chance\n" : "right\n");

    assertThat(run(rehearse(), null)).containsExactly("first");
    assertThat(shown).contains("  first  [unrepeatable]");
  }

  @Test
  void aSoundJobIsRehearsedInFiveRunsThatHoldEveryCondition() throws IOException {
    jobs.remove("second");

    assertThat(run(rehearse(), null)).isEmpty();
    assertThat(conditions).hasSize(6).startsWith(RunConditions.PLAIN);
    assertThat(conditions.stream().flatMap(under -> under.applied().stream()))
        .contains(Condition.values());
    assertThat(shown).anyMatch(line -> line.matches(" +combiner +not applicable +none"));
    assertThat(shown).anyMatch(line -> line.matches(" +splits +same +1 split"));
  }

  @ParameterizedTest
  @EnumSource(value = Condition.class, mode = EnumSource.Mode.EXCLUDE, names = "COMBINER")
  void eachConditionIsFoundUnderItsOwnName(Condition culprit) throws IOException {
    outputs.put("first", under -> under.has(culprit) ? "wrong\n" : "right\n");

    run(rehearse(), null);

    assertThat(shown)
        .filteredOn(line -> line.matches(" +(?!first)[a-z-]+ +DIFFERS .*"))
        .singleElement()
        .asString()
        .startsWith("  " + culprit.id());
  }

  @Test
  void twoConditionsThatCancelEachOtherAreStillFound() throws IOException {
    outputs.put(
        "first",
        under ->
            under.has(Condition.SPLITS) != under.has(Condition.VALUE_ORDER)
                ? "wrong\n"
                : "right\n");

    assertThat(run(rehearse(), null)).containsExactly("first");
    assertThat(shown).contains("  first  [value-order, splits]");
  }

  @ParameterizedTest
  @CsvSource({"SPLITS, RETRIES, splits+retries", "SPLITS, ENVIRONMENT, splits+environment"})
  void twoConditionsThatOnlyDifferTogetherAreBothNamed(Condition one, Condition other, String id)
      throws IOException {
    outputs.put("first", under -> under.has(one) && under.has(other) ? "wrong\n" : "right\n");

    run(rehearse(), null);

    assertThat(shown).anyMatch(line -> line.contains("[" + id + "]"));
  }

  @ParameterizedTest
  @CsvSource({
    "SPLITS, VALUE_ORDER",
    "VALUE_ORDER, SPLITS",
    "SPLITS, COMBINER",
    "SPLITS, FRESH_OBJECTS",
    "VALUE_ORDER, FRESH_OBJECTS",
    "FRESH_OBJECTS, SPLITS"
  })
  void aConditionThatMendsTheJobDoesNotHideAnother(Condition culprit, Condition mender)
      throws IOException {
    outputs.put("first", under -> under.has(culprit) && !under.has(mender) ? "wrong\n" : "right\n");

    run(rehearse(), null);

    assertThat(shown).contains("  first  [" + culprit.id() + "]");
  }

  @Test
  void aCombinerIsLeftOutInARunOfItsOwn() throws IOException {
    hasCombiner = true;
    RunConditions alone =
        new RunConditions(
            Set.of(Condition.ISOLATION, Condition.COMBINER),
            1,
            true,
            RunConditions.Recording.NOTHING);
    outputs.put("first", under -> under.equals(alone) ? "wrong\n" : "right\n");

    run(rehearse(), null);

    assertThat(shown).contains("  first  [combiner]");
  }

  @Test
  void aDifferenceThatDoesNotComeBackIsNoPass() throws IOException {
    outputs.put("first", under -> conditions.size() == 3 ? "once\n" : "right\n");

    assertThat(run(rehearse(), null)).containsExactly("first");
    assertThat(shown).contains("  first  [unrepeatable]");
  }

  @Test
  void aJobThatWritesOutsideItsFoldersRunsOnce() throws IOException {
    jobs.remove("second");

    seen.add(new Observation.WroteOutside("wrote /data/report.txt"));

    assertThat(run(rehearse(), null)).isEmpty();
    assertThat(run(RECORD, null)).isEmpty();

    assertThat(runs).hasSize(2);
    assertThat(shown)
        .contains("  Not rehearsed: the job is not run again, because it wrote /data/report.txt.");
  }

  @Test
  void aFailingCaseStopsTheRecordingOfItsJobAndOfThoseThatReadIt() throws IOException {
    SampleRun small =
        new SampleRun(Files.createDirectory(root.resolve("small")))
            .rules("<totalLines>2</totalLines>");
    small.id = "first/small";
    jobs.put(small.id, small);
    jobs.keySet().forEach(id -> outputs.put(id, under -> "new\n"));

    assertThat(run(RECORD, null)).containsExactly("first/small");

    assertThat(List.of(stored("first"), stored("second"))).containsOnly("right\n");
    assertThat(shown).contains("first  not recorded: first/small failed");
  }

  @Test
  void aPlainRunWithAFaultIsNotCalledUnrepeatable() throws IOException {
    seen.add(new ObservedFault(Finding.failure("unmapped-path", "", List.of(), null), ""));

    assertThat(run(rehearse(), null)).contains("first");

    assertThat(shown)
        .contains("  first  [unmapped-path]", "  Not rehearsed: the job's first run failed.");
  }

  @ParameterizedTest
  @EnumSource(Condition.class)
  void eachConditionCanBeChosenByItself(Condition condition) throws IOException {
    chosen = condition.id();
    assertThat(run(rehearse(), "first")).isEmpty();
    assertThat(conditions).anyMatch(run -> run.has(condition));
  }

  @Test
  void aJobThatOnlyRunsToBeReadMayHaveBinaryOutput() throws IOException {
    jobs.get("first").expected("part-r-00000", "\0");
    outputs.put("first", under -> under.applied().isEmpty() ? "\0" : "\0\1");

    assertThat(run(rehearse(), "second")).isEmpty();
    assertThat(run(rehearse(), "first")).containsExactly("first");
  }

  @Test
  void aRehearsalOfNoRecordsPassesOnlyWhereEmptyIsRight() throws IOException {
    outputs.replaceAll((id, old) -> under -> "");
    Folders.delete(jobs.get("first").expectedFolder());
    jobs.get("second").expected("part-r-00000", "");

    assertThat(run(rehearse(), null)).containsExactly("first");
    assertThat(shown).contains("  first  [unchecked]");
    jobs.get("first").rules("<totalLines>0</totalLines>");
    assertThat(run(rehearse(), null)).isEmpty();
  }

  private List<String> run(Goal goal, String selection) throws IOException {
    ConsoleReport console =
        new ConsoleReport(this, new ConsoleReport.Style(false, true, true), root);
    return goal.execute(
        new JobEngine(
            Overrides.NONE.selecting(selection),
            false,
            goal.checks(),
            jobs.values().stream().map(SampleRun::plan).toList(),
            this),
        console,
        new ReportFolder(
            root.resolve("reports"), "test", executions, Secrets.NONE, SampleRun.ORIGIN));
  }

  private Goal rehearse() {
    return new RehearseGoal(
        new RehearsalOptions(RehearsalOptions.parseConditions(chosen), 1, JobPlan::id));
  }

  private String stored(String job) throws IOException {
    return Files.readString(jobs.get(job).expectedFolder().resolve("part-r-00000"));
  }

  @Override
  public Outcome run(Variant variant, Transfers transfers) throws IOException {
    JobPlan plan = variant.plan();
    RunConditions under = variant.conditions();
    conditions.add(under);
    runs.add(plan.id());
    SampleRun job = jobs.get(plan.id()).output("part-r-00000", outputs.get(plan.id()).apply(under));

    job.observations =
        under.applied().stream()
            .<Observation>map(
                each ->
                    new Observation.Effect(
                        each, each == Condition.COMBINER && !hasCombiner ? 0 : 1, "none", null))
            .toList();
    return job.outcome()
        .with(seen)
        .with(
            under.has(Condition.CONTAINER)
                ? List.of(new Clue.Cause(Condition.CONTAINER, "a.txt", "a file"))
                : List.of());
  }

  @Override
  public Libraries libraries() {
    return new Libraries() {
      @Override
      public boolean packagingMatters(JobPlan plan, Outcome plain) {
        return packs;
      }

      @Override
      public Optional<PackagedJob> packaged(JobPlan plan, Outcome plain) {
        return Optional.of(new PackedJar());
      }
    };
  }

  @Override
  public ClassPath classPath() {
    return new PackedJar().classPath();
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
