package dev.partwise.watch;

import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.model.Expect;
import dev.partwise.model.JobPlan;
import dev.partwise.model.Layout;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DueJobsTest {
  private static final Path BASE = Path.of("project").toAbsolutePath();
  private static final Layout LAYOUT = new Layout(BASE, BASE.resolve("target"));
  private static final List<JobPlan> PLANS =
      List.of(
          plan("clean"),
          plan("clean/empty"),
          plan("other"),
          plan("count", "clean"),
          plan("top", "count"));

  @ParameterizedTest
  @CsvSource({
    "src/test/hadoop/clean/input/a.txt, clean count top",
    "src/test/hadoop/count/expected/part-r-00000, count top",
    "src/test/hadoop/clean/cases/empty/input/a.txt, clean/empty",
    "src/test/hadoop/cleaner/input/a.txt, ''",
    "src/test/data/other.txt, other"
  })
  void aChangeOutdatesTheJobsThatReadItAndTheirReaders(String file, String due) throws IOException {
    Set<String> readers = new HashSet<>();
    for (JobPlan plan : PLANS) {
      if (DueJobs.reads(plan, DueJobs.placesOf(plan, LAYOUT), LAYOUT, BASE.resolve(file))) {
        readers.add(plan.id());
      }
    }
    assertThat(String.join(" ", new TreeSet<>(DueJobs.withReaders(readers, PLANS)))).isEqualTo(due);
  }

  @ParameterizedTest
  @CsvSource({
    "other, other clean clean/empty count top",
    "top, clean count top clean/empty other",
    "gone, clean clean/empty other count top"
  })
  void aJobThatHasFailedRunsFirstAfterThoseThatItNeeds(String failed, String order) {
    assertThat(DueJobs.failedFirst(PLANS, Set.of(failed)))
        .extracting(JobPlan::id)
        .containsExactly(order.split(" "));
  }

  private static JobPlan plan(String id, String... sources) {
    return new JobPlan(
        id,
        "com.acme.Driver",
        List.of("-Dstop=" + BASE.resolve("src/test/data/" + id + ".txt")),
        Map.of(),
        new JobPlan.Input.None(),
        new JobPlan.Output("output", false),
        null,
        Set.of(),
        Expect.NONE,
        LAYOUT.samples(id).resolve("expected"),
        LAYOUT.run(id),
        Set.of(sources),
        Map.of());
  }
}
