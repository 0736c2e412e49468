package dev.partwise.it;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.it.harness.Build;
import dev.partwise.it.harness.Project;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The oldest Hadoop on every build, since all other tests run the newest; the rest on request. */
class VersionsIT {
  private static final Path THIS_JDK = Path.of(System.getProperty("java.home"));

  @Test
  void theOldestHadoopRunsWildDriversAndShowsTheSameFaults() throws IOException {
    check("2.10.2", THIS_JDK, "mavenHome");
  }

  @Tag("matrix")
  @ParameterizedTest
  @ValueSource(strings = {"3.1.3", "3.3.6", "3.4.3", "3.5.0"})
  void soDoesEachLaterOne(String hadoop) throws IOException {
    check(hadoop, THIS_JDK, "mavenHome");
  }

  @Tag("matrix")
  @ParameterizedTest
  @ValueSource(strings = {"3.4.3", "3.5.0"})
  void jdk25RunsTheRecentOnes(String hadoop) throws IOException {
    check(hadoop, home("jdk25"), "mavenHome");
  }

  @Tag("matrix")
  @Test
  void jdk25WithAnOlderHadoopIsExplained() throws IOException {
    Project project = Project.copyOf("options", "too-old-for-jdk25");
    ProcessBuilder command =
        project.command("hadoop:run", "-Dhadoop.job=words", "-DhadoopVersion=3.3.6");
    command.environment().put("JAVA_HOME", home("jdk25").toString());
    assertThat(project.run(command).expectFailure().log()).contains("too old for this JDK");
  }

  @Tag("matrix")
  @Test
  void anotherMavenWorksWithTheOldestAndTheNewest() throws IOException {
    check("2.10.2", THIS_JDK, "otherMaven");
    check("3.5.0", home("jdk25"), "otherMaven");
  }

  private static void check(String hadoop, Path jdk, String maven) throws IOException {
    String name = String.join("-", hadoop, jdk.getFileName().toString(), maven);
    Project wild = Project.copyOf("wild", "wild-" + name);
    assertThat(run(wild, hadoop, jdk, maven).expectSuccess().jobs()).hasSize(15);

    Project faults = Project.copyOf("faults", "faults-" + name);
    Build faulty = run(faults, hadoop, jdk, maven);
    FaultyJob.all().forEach(job -> job.expectIn(faulty));
  }

  private static Build run(Project project, String hadoop, Path jdk, String maven)
      throws IOException {
    ProcessBuilder command =
        project.command(home(maven), "hadoop:run", "-DhadoopVersion=" + hadoop);
    command.environment().put("JAVA_HOME", jdk.toString());
    return project.run(command);
  }

  private static Path home(String name) {
    return Path.of(requireNonNull(System.getProperty("it." + name), "Give -Dit." + name + "=HOME"));
  }
}
