package dev.partwise.it.harness;

import dev.partwise.check.Checks;
import dev.partwise.check.Verdict;
import dev.partwise.goal.CheckGoal;
import dev.partwise.goal.Goal;
import dev.partwise.goal.JobEngine;
import dev.partwise.goal.profile.ProfileGoal;
import dev.partwise.goal.record.RecordGoal;
import dev.partwise.goal.rehearse.RehearsalOptions;
import dev.partwise.goal.rehearse.RehearseGoal;
import dev.partwise.goal.verify.VerifyGoal;
import dev.partwise.job.plan.Overrides;
import dev.partwise.protocol.wording.Secrets;
import dev.partwise.report.ConsoleReport;
import dev.partwise.report.Origin;
import dev.partwise.report.ReportFolder;
import java.io.IOException;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import org.jspecify.annotations.Nullable;

/**
 * A selection of a {@link CompiledProject}'s jobs, with the options that a command line would give
 * them.
 */
public final class Jobs {
  private final CompiledProject project;
  private final String selection;
  private final Properties given = new Properties();
  private final List<String> jvmArguments = new ArrayList<>();
  private @Nullable String input;
  private @Nullable String output;
  private boolean failOnWarning;
  private long seed = 1;
  private int forkCount = Integer.getInteger("it.forkCount", 2);
  private boolean reuseForks = Boolean.parseBoolean(System.getProperty("it.reuseForks", "true"));

  Jobs(CompiledProject project, String selection) {
    this.project = project;
    this.selection = selection;
  }

  /** Sets a Hadoop property, as {@code -Dhadoop.property.NAME} does. */
  public Jobs set(String name, Object value) {
    given.setProperty(Overrides.PROPERTY_PREFIX + name, value.toString());
    return this;
  }

  /** Switches each faulty driver to its corrected behaviour. */
  public Jobs twins() {
    return set("sound", true);
  }

  /** Sets {@code hadoop.input}, relative to the project. */
  public Jobs input(String location) {
    input = location;
    return this;
  }

  /** Sets {@code hadoop.output}, relative to the project. */
  public Jobs output(String location) {
    output = location;
    return this;
  }

  /** Adds to the POM's {@code argLine}. */
  public Jobs argLine(String... arguments) {
    jvmArguments.addAll(List.of(arguments));
    return this;
  }

  public Jobs failOnWarning() {
    failOnWarning = true;
    return this;
  }

  public Jobs forkCount(int count) {
    forkCount = count;
    return this;
  }

  public Jobs reuseForks(boolean reuse) {
    reuseForks = reuse;
    return this;
  }

  public Jobs seed(long chosen) {
    seed = chosen;
    return this;
  }

  public Build run() throws IOException {
    return build(new CheckGoal());
  }

  public Build verify() throws IOException {
    return build(new VerifyGoal(new CheckGoal()));
  }

  public Build verifyAndRehearse(String conditions) throws IOException {
    return build(new VerifyGoal(new RehearseGoal(rehearsal(conditions))));
  }

  public Build record() throws IOException {
    return build(new RecordGoal());
  }

  public Build profile() throws IOException {
    return build(new ProfileGoal(List.of()));
  }

  /** Rehearses the jobs under all conditions. */
  public Build rehearse() throws IOException {
    return rehearse(null);
  }

  public Build rehearse(@Nullable String conditions) throws IOException {
    return build(new RehearseGoal(rehearsal(conditions)));
  }

  /** Returns the verdict of {@code hadoop:run} on the first job. */
  public Verdict verdict() throws IOException {
    return verdicts(new CheckGoal()).get(0);
  }

  /** Returns the verdict of {@code hadoop:rehearse} on the first job. */
  public Verdict verdictUnder(@Nullable String conditions) throws IOException {
    return verdicts(new RehearseGoal(rehearsal(conditions))).get(0);
  }

  /** Runs a goal on the jobs and returns the verdicts, without writing reports. */
  public List<Verdict> verdicts(Goal goal) throws IOException {
    return goal.run(engine(goal.checks()), project.newConsole(true));
  }

  public JobEngine engine(Checks checks) throws IOException {
    Overrides overrides =
        Overrides.of(selection, input, output, null, null, "local", given, project.layout().base());
    return new JobEngine(
        overrides,
        failOnWarning,
        checks,
        project.plan(overrides),
        project.runner(
            new CompiledProject.Forks(List.copyOf(jvmArguments), forkCount, reuseForks)));
  }

  /**
   * Runs a goal and writes its reports. Unlike {@link Goal#execute}, this keeps the worker JVMs for
   * the next goal.
   */
  private Build build(Goal goal) throws IOException {
    ConsoleReport console = project.newConsole(goal.brief());
    List<Verdict> verdicts = goal.run(engine(goal.checks()), console);
    console.summary(verdicts);
    ReportFolder reports =
        new ReportFolder(
            project.layout().reports(),
            "test",
            new ArrayList<>(),
            Secrets.NONE,
            new Origin("test", null));
    reports.begin();
    reports.add(verdicts);
    return Build.of(
        verdicts.stream().noneMatch(Verdict::failed),
        project.shown(),
        project.layout().base(),
        FileTime.fromMillis(0));
  }

  private RehearsalOptions rehearsal(@Nullable String conditions) {
    return new RehearsalOptions(
        RehearsalOptions.parseConditions(conditions), seed, plan -> "-Dhadoop.job=" + plan.id());
  }
}
