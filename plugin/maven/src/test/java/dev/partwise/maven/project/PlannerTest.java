package dev.partwise.maven.project;

import static dev.partwise.maven.project.SampleProject.job;
import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.job.JobPlan;
import java.io.File;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlannerTest extends WithSampleProject {
  private void declareChain() {
    project.jobs(
        job("top", "<input>{output:sorted}/part-*</input>"),
        job("sorted", args("{output:words}", "{output}")),
        job("words", ""));
  }

  @Test
  void aJobRunsAfterThoseThatItReadsFrom() throws IOException {
    declareChain();

    assertThat(project.ids()).containsExactly("words", "sorted", "top");
    assertThat(project.ids("hadoop.job=sorted")).containsExactly("words", "sorted");
    assertThat(project.plan().args())
        .containsExactly(
            project.path("target/hadoop/sorted/output") + File.separator + "part-*", "output");
  }

  @Test
  void anOverrideReachesOnlyTheSelectedJob() throws IOException {
    declareChain();

    assertThat(project.plans("hadoop.job=top", "hadoop.output=kept"))
        .extracting(plan -> plan.output().overridden())
        .containsExactly(false, false, true);
    assertThat(project.ids("hadoop.job=top", "hadoop.input=src")).containsExactly("top");
  }

  @Test
  void aCircleIsRefused() {
    assertThat(project.jobs(job("a", args("{output:b}")), job("b", args("{output:a}"))).refusal())
        .endsWith("a reads b reads a.");
    assertThat(words(args("{output:words}")).refusal()).endsWith("words reads words.");
  }

  @Test
  void onlyAJobThatAsksForInputNeedsASample() throws IOException {
    assertThat(project.jobs(job("bare", "")).refusal())
        .contains("bare has no input", "-Dhadoop.input");
    assertThat(project.jobs(job("bare", args("{output}"))).plan().input())
        .isEqualTo(new JobPlan.Input.None());
  }

  @Test
  void otherDataLiftsTheTimeoutAndTheRulesOfTheSample() throws IOException {
    words(
        "<timeoutSeconds>5</timeoutSeconds><expect><totalLines>3</totalLines><keysInOneFile>true</keysInOneFile></expect>");
    JobPlan plan = project.plan("hadoop.input=src");

    assertThat(plan.timeout()).isNull();
    assertThat(plan.expect().totalLines()).isNull();
    assertThat(plan.expect().keysInOneFile()).isTrue();
  }

  @Test
  void onAClusterOnlyThePomSetsATimeout() throws IOException {
    assertThat(project.plan("hadoop.mode=cluster").timeout()).isNull();
    assertThat(words("<timeoutSeconds>5</timeoutSeconds>").plan("hadoop.mode=cluster").timeout())
        .hasSeconds(5);
  }

  @Test
  void aMainClassRunsAloneWithTheSharedProperties() throws IOException {
    project.configuration("<properties><a>1</a></properties><jobs>" + job("words", "") + "</jobs>");

    assertThat(project.plans("hadoop.mainClass=com.acme.Pi", "hadoop.args=10 'a b' {output}"))
        .singleElement()
        .returns("adhoc", JobPlan::id)
        .returns(List.of("10", "a b", "output"), JobPlan::args)
        .returns(Map.of("a", "1"), JobPlan::properties);
    assertThat(project.refusal("hadoop.mainClass=com.acme.Pi", "hadoop.job=words"))
        .contains("not both");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "hadoop.job",
        "hadoop.input",
        "hadoop.output",
        "hadoop.mainClass",
        "hadoop.property.a"
      })
  void anUnsetShellVariableIsRefused(String property) {
    assertThat(project.refusal(property + "=")).startsWith(property).contains("empty");
  }
}
