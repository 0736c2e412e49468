package dev.partwise.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.job.ClassPath;
import dev.partwise.job.WorkerSetup;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TuningTest {
  private static final Path JAVA_HOME = Path.of(System.getProperty("java.home"));

  @Test
  void aSampleGetsTheQuickCompilerAndBulkDataDoesNot() throws IOException {
    assertThat(options(Workload.SAMPLE, ""))
        .contains("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC");
    assertThat(options(Workload.BULK, ""))
        .contains("-XX:+UseParallelGC")
        .noneMatch(option -> option.contains("Tiered"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"-XX:+UseG1GC", "-XX:+UseZGC", "-Xmx256m", "-XX:MaxRAMPercentage=50", "@options"})
  void whoeverChoosesACollectorOrSizesTheHeapKeepsTheirs(String option) throws IOException {
    for (Workload workload : Workload.values()) {
      assertThat(options(workload, option)).noneMatch(ours -> ours.matches(".*GC|-Xmn.*"));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"})
  void optionsInTheEnvironmentCountAsTheUsers(String variable) throws IOException {
    WorkerSetup setup =
        setup(JAVA_HOME, "", Map.of(variable, "-Da=b \"-XX:+UseG1GC\" -XX:TieredStopAtLevel=4"));

    assertThat(Tuning.of(setup, Workload.SAMPLE))
        .isNotEmpty()
        .noneMatch(ours -> ours.matches(".*(GC|Tiered).*"));
  }

  @ParameterizedTest
  @CsvSource({"17.0.2, true", "21, false", "25.0.1, false"})
  void onlyAJdkThatHasBiasedLockingIsAskedForIt(String version, boolean asked, @TempDir Path jdk)
      throws IOException {
    Files.writeString(jdk.resolve("release"), "JAVA_VERSION=\"" + version + "\"\n");

    assertThat(Tuning.of(setup(jdk, "", Map.of()), Workload.BULK).contains("-XX:+UseBiasedLocking"))
        .isEqualTo(asked);
  }

  private static List<String> options(Workload workload, String argLine) throws IOException {
    return Tuning.of(setup(JAVA_HOME, argLine, Map.of()), workload);
  }

  private static WorkerSetup setup(Path javaHome, String argLine, Map<String, String> variables) {
    // Clear these variables, so that their values on this machine cannot affect a test.
    Map<String, String> environment =
        new HashMap<>(Map.of("JAVA_TOOL_OPTIONS", "", "JDK_JAVA_OPTIONS", "", "_JAVA_OPTIONS", ""));
    environment.putAll(variables);
    return new WorkerSetup(
        javaHome,
        List.of(argLine),
        environment,
        ClassPath.of(List.of(), List.of(), List.of()),
        javaHome,
        javaHome,
        javaHome,
        Instant.EPOCH,
        true,
        1,
        false,
        true,
        null);
  }
}
