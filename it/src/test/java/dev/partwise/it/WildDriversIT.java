package dev.partwise.it;

import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.it.harness.Build;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Checks that correct drivers, written in the various styles found in real projects, produce their
 * expected output.
 */
class WildDriversIT {
  static List<String> jobs() {
    return List.of(
        "old-api",
        "chained",
        "two-at-once",
        "job-control",
        "multiple-inputs",
        "secondary-sort",
        "total-order",
        "cache-by-option",
        "cache-by-call",
        "hard-coded",
        "exit-inside-catch",
        "closes-file-systems",
        "submits-and-leaves",
        "own-set-up",
        "leaves-a-thread");
  }

  @ParameterizedTest
  @MethodSource("jobs")
  void runsUnchanged(String job) throws IOException {
    Build.ofInvoker("wild").job(job).expectClean();
  }

  @Test
  void theProjectsOwnLoggingDoesNotFloodTheConsole() throws IOException {
    assertThat(Build.ofInvoker("wild").expectSuccess().log()).doesNotContain("Running job");
  }

  @Test
  void aHadoopThatRunsOnJava17GetsNoWarningAboutIt() throws IOException {
    assertThat(Build.ofInvoker("wild").log()).doesNotContain("java-too-new");
  }
}
