package dev.partwise.it.rehearse;

import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.it.harness.Build;
import dev.partwise.it.harness.CompiledProject;
import dev.partwise.it.harness.Project;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Checks that correct jobs pass a rehearsal. {@code -Dit.seeds=1..20} tries those seeds instead of
 * the default seed.
 */
class SoundJobsIT {
  @AutoClose private static CompiledProject sound;

  @BeforeAll
  static void layOut() throws IOException {
    sound = new CompiledProject(Project.copyOf("rehearse", "rehearse-sound"));
  }

  static IntStream seeds() {
    String[] ends = System.getProperty("it.seeds", "1").split("\\.\\.", 2);
    return IntStream.rangeClosed(
        Integer.parseInt(ends[0]), Integer.parseInt(ends[ends.length - 1]));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void commonPatternsPass(int seed) throws IOException {
    Table table = passed(sound.jobs("sound-*").seed(seed).rehearse());

    assertThat(table.rows()).hasSize(14);
    assertThat(table.where("sound-map-side-join", "same")).contains("reducers");
    assertThat(table.where("sound-reads-each-part", "inconclusive")).contains("reducers");
    assertThat(table.where("sound-totals", "same")).hasSize(12);
    assertThat(table.where("sound-old-api", "same")).hasSize(12);
    assertThat(table.where("sound-gzip", "not applicable")).containsExactly("splits");
    assertThat(table.where("sound-top-ten", "not applicable"))
        .containsExactly("combiner", "reducers");
    assertThat(table.where("sound-secondary-sort", "not applicable"))
        .containsExactly("combiner", "reducers");
    assertThat(table.where("sound-secondary-sort", "not tested")).containsExactly("value-order");
  }

  /**
   * Runs only with the {@code matrix} tag, because the generated project's own {@code mvn verify}
   * already covers the default seed.
   */
  @Tag("matrix")
  @ParameterizedTest
  @MethodSource("seeds")
  void theGeneratedJobsPass(int seed) throws IOException {
    Project generated = Project.generated("rehearse-generated-" + seed);
    Table table = passed(generated.mvn("hadoop:rehearse", "-Dhadoop.seed=" + seed));

    for (String job :
        List.of(
            "record-shapes",
            "phone-traffic",
            "sites-by-domain",
            "patents-by-country",
            "max-temperature")) {
      assertThat(table.where(job, "same"))
          .as(job)
          .contains("isolation", "splits", "retries", "together");
    }
  }

  @Test
  @Tag("matrix")
  void driversOfEveryKindPass() throws IOException {
    Build build = Project.copyOf("wild", "rehearse-wild").mvn("hadoop:rehearse");

    // The job own-set-up writes a record in each task's setup, so more splits really do change its
    // output.
    assertThat(Table.of(build).where("own-set-up", "DIFFERS")).containsExactly("splits");
    assertThat(build.log()).contains(" passed, 1 failed");
    Table.of(build).expectAllTried();
  }

  private static Table passed(Build build) {
    return Table.of(build.expectSuccess()).expectAllTried();
  }
}
