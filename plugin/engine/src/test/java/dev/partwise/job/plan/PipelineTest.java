package dev.partwise.job.plan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.partwise.check.ShrinkCommand;
import dev.partwise.job.JobPlan;
import dev.partwise.job.Layout;
import dev.partwise.job.config.Element;
import dev.partwise.job.config.JobReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PipelineTest {
  @TempDir private Path base;

  @BeforeEach
  void writeInput() throws IOException {
    Files.createFile(
        Files.createDirectories(base.resolve("src/test/hadoop/words/input")).resolve("a.txt"));
    Files.createFile(base.resolve("raw.log"));
  }

  @Test
  void aPipelineHasTheJobsBetweenTheSelectedOnes() throws IOException {
    List<JobPlan> plans = plans("words,top", "raw.log");

    assertThat(Pipeline.of(plans, plan -> !plan.id().equals("sorted"), "hadoop:trace").jobs())
        .extracting(JobPlan::id)
        .containsExactly("words", "sorted", "top");
    assertThat(Pipeline.of(plans, plan -> plan.id().equals("top"), "hadoop:trace").sideJobs())
        .extracting(JobPlan::id)
        .containsExactly("words", "sorted");
    assertThat(Pipeline.warningAboutSkippedJobs(plans)).isEmpty();
  }

  @Test
  void theShrinkCommandForALaterJobNamesThePipelineAndAFreeCase() throws IOException {
    List<JobPlan> plans = plans("words,top", "raw.log");
    Files.createDirectories(base.resolve("src/test/hadoop/words/cases/fails"));

    assertThat(ShrinkCommand.of(plans.get(2), "fails", List.of()).orElseThrow())
        .contains("-Dhadoop.job=words/fails-2,top", "raw.log");
  }

  @Test
  void twoJobsThatReadTheSameOutputAreNotAPipeline() throws IOException {
    List<JobPlan> plans = plans("words,sorted,counted", null);

    assertThatThrownBy(() -> Pipeline.of(plans, plan -> true, "hadoop:trace"))
        .hasMessageContaining("not one pipeline: words, sorted, counted.");
  }

  @Test
  void aLaterJobNeitherReadsNorIgnoresRawInputSilently() throws IOException {
    assertThat(Pipeline.warningAboutSkippedJobs(plans("top", "raw.log")).orElseThrow())
        .endsWith("-Dhadoop.job=words,top");
    assertThatThrownBy(() -> plans("sorted", "raw.log"))
        .hasMessageContainingAll("would ignore hadoop.input", "-Dhadoop.job=words,sorted");
  }

  private List<JobPlan> plans(String selection, String input) throws IOException {
    Element.Node driver = text("mainClass", "A");
    Element.Node jobs =
        parent(
            "jobs",
            parent("words", driver),
            parent(
                "sorted",
                driver,
                parent("args", text("arg", "{output:words}"), text("arg", "{output}"))),
            parent("top", driver, text("input", "{output:sorted}/part-*")),
            parent("counted", driver, text("input", "{output:words}")));
    Layout layout = new Layout(base, base.resolve("target"));
    JobReader reader = new JobReader(layout, Optional.empty(), Optional.empty(), List::of);
    return new Planner(
            layout,
            reader.read(new Element(jobs)),
            Overrides.of(selection, input, null, null, null, "local", new Properties(), base))
        .plan();
  }

  private static Element.Node text(String name, String text) {
    return new Element.Node(name, text, List.of());
  }

  private static Element.Node parent(String name, Element.Node... children) {
    return new Element.Node(name, "", List.of(children));
  }
}
