package dev.partwise.goal.watch;

import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.job.Expect;
import dev.partwise.job.JobPlan;
import dev.partwise.job.Layout;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DueJobsTest {
  @TempDir private Path base;
  private Layout layout;
  private List<JobPlan> plans;

  @BeforeEach
  void declareJobs() throws IOException {
    layout = new Layout(base, base.resolve("target"));
    Files.createFile(Files.createDirectory(base.resolve("data")).resolve("stop.txt"));
    plans =
        List.of(
            plan("clean", "clean", ""),
            plan("clean/empty", "clean/empty", ""),
            plan("clean/strict", "clean", ""),
            plan(
                "other",
                "other",
                "-Dside=@/src/test/hadoop/lookup/*.txt,@/data/stop.txt#link,@/data"),
            plan("count", "count", "", "clean"),
            plan("top", "top", "", "count"));
  }

  @ParameterizedTest
  @CsvSource({
    "src/test/hadoop/clean/input/a.txt, clean clean/strict count top",
    "src/test/hadoop/count/expected/part-r-00000, count top",
    "src/test/hadoop/clean/cases/empty/input/a.txt, clean/empty",
    "src/test/hadoop/cleaner/input/a.txt, ''",
    "src/test/hadoop/lookup/new.txt, other",
    "data/stop.txt, other",
    "data/written-by-the-job.txt, ''"
  })
  void aChangeOutdatesTheJobsThatReadItAndTheirReaders(String file, String due) throws IOException {
    Set<String> readers = new HashSet<>();
    for (JobPlan plan : plans) {
      if (DueJobs.reads(plan, DueJobs.placesOf(plan, layout), layout, base.resolve(file))) {
        readers.add(plan.id());
      }
    }
    assertThat(String.join(" ", new TreeSet<>(DueJobs.withReaders(readers, plans)))).isEqualTo(due);
  }

  @ParameterizedTest
  @CsvSource({
    "other, other clean clean/empty clean/strict count top",
    "top, clean count top clean/empty clean/strict other",
    "gone, clean clean/empty clean/strict other count top"
  })
  void aJobThatHasFailedRunsFirstAfterThoseThatItNeeds(String failed, String order) {
    assertThat(DueJobs.failedFirst(plans, Set.of(failed)))
        .extracting(JobPlan::id)
        .containsExactly(order.split(" "));
  }

  /** In the argument, an at sign stands for the project's folder. */
  private JobPlan plan(String id, String sampleOf, String argument, String... sources) {
    return new JobPlan(
        id,
        "com.acme.Driver",
        List.of(argument.replace("@", base.toString())),
        Map.of(),
        new JobPlan.Input.Sample(layout.samples(sampleOf).resolve("input")),
        new JobPlan.Output("output", false),
        null,
        Set.of(),
        Expect.NONE,
        layout.samples(id).resolve("expected"),
        layout.run(id),
        Set.of(sources),
        Map.of(),
        Set.of(),
        null,
        List.of());
  }
}
