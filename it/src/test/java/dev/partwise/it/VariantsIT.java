package dev.partwise.it;

import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.check.Verdict;
import dev.partwise.check.compare.OutputComparison;
import dev.partwise.check.compare.text.ScannedFile;
import dev.partwise.goal.CheckGoal;
import dev.partwise.goal.JobEngine;
import dev.partwise.it.harness.CompiledProject;
import dev.partwise.it.harness.Project;
import dev.partwise.job.JobPlan;
import dev.partwise.job.Variant;
import dev.partwise.protocol.DriverEnd;
import dev.partwise.protocol.Outcome;
import dev.partwise.protocol.OutputFile;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/**
 * Checks that a variant of a plan changes exactly one thing about a run, and does not affect the
 * plan's normal run.
 */
class VariantsIT {
  private static Project project;
  @AutoClose private static CompiledProject compiled;
  private static JobEngine engine;
  private static JobPlan plan;
  private static Verdict plain;

  @BeforeAll
  static void runPlainly() throws Exception {
    project = Project.copyOf("rehearse", "variants");
    project.write(
        "src/main/java/Sleeps.java",
        "public class Sleeps { public static void main(String[] args) throws Exception { Thread.sleep(600_000); } }");
    project.edit(
        "pom.xml",
        "<jobs>",
        "<jobs><sleeps><mainClass>Sleeps</mainClass><args><arg>{output}</arg></args></sleeps>");
    compiled = new CompiledProject(project);
    engine = compiled.jobs("sound-totals").engine(CheckGoal.CHECKS);
    plan = engine.plans().get(0);
    plain = engine.check(Variant.of(plan));
  }

  @Test
  void anotherInput() throws IOException {
    Path sample = project.write("smaller/sales.csv", "2024-03-01,york,tea,7\n").getParent();

    Outcome outcome = engine.run(variant("input").reading(sample));

    assertThat(project.read("target/variants/input/output/part-r-00000")).isEqualTo("york\t7\n");
    assertThat(compare(outcome).differ()).isTrue();
  }

  @Test
  void anotherClassPathAndThenTheModulesOwnAgain() throws IOException {
    Path site =
        project.write(
            "site/mapred-site.xml",
            "<configuration><property><name>mapreduce.output.basename</name><value>other</value></property></configuration>");

    Outcome other = engine.run(variant("other").on(compiled.classPath().behind(site.getParent())));
    Outcome own = engine.run(variant("own"));

    assertThat(other.files()).extracting(OutputFile::name).containsExactly("other-r-00000");
    assertThat(compare(own).differ()).isFalse();
  }

  @Test
  void anotherTimeout() throws IOException {
    JobPlan sleeps = compiled.jobs("sleeps").engine(CheckGoal.CHECKS).plans().get(0);

    Outcome outcome = engine.run(Variant.of(sleeps).within(Duration.ofMillis(200)));

    assertThat(outcome.end())
        .isInstanceOfSatisfying(
            DriverEnd.TimedOut.class, end -> assertThat(end.limit()).hasMillis(200));
  }

  private static Variant variant(String name) {
    return Variant.of(plan).keptIn(project.path("target/variants/" + name));
  }

  private static OutputComparison compare(Outcome other) throws IOException {
    assertThat(plain.findings()).isEmpty();
    return OutputComparison.ofRuns(plan, plain.output(), ScannedFile.scan(other.files()));
  }
}
