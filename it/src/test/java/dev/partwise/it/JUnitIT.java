package dev.partwise.it;

import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.it.harness.Build;
import dev.partwise.it.harness.Project;
import dev.partwise.it.harness.Trees;
import java.io.File;
import java.io.IOException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** {@code partwise-junit} works from its jar, under Surefire and under JUnit's own launcher. */
class JUnitIT {
  private static final String LAUNCHER =
      "org.junit.platform:junit-platform-console-standalone:6.1.3";

  @Test
  void testsForJava8PassInParallelAndLeaveNoProcess() throws IOException {
    expectPassed(Project.copyOf("unit-tested", "unit-tested-3"));
  }

  @Test
  @Tag("slow")
  void soTheyDoOnTheOldestHadoopAndOnJUnit6() throws IOException {
    expectPassed(
        Project.copyOf("unit-tested", "unit-tested-2"),
        "-DhadoopVersion=2.10.2",
        "-Djunit.version=6.1.3");
  }

  @Test
  @Tag("slow")
  void soTheyDoUnderTheConsoleLauncherInAnotherFolder() throws Exception {
    Project project = Project.copyOf("unit-tested", "unit tested by the launcher");
    project
        .mvn(
            "test-compile",
            "dependency:build-classpath",
            "-Dmdep.outputFile=jars.txt",
            "-DexcludeGroupIds=org.junit",
            "dependency:copy",
            "-Dartifact=" + LAUNCHER,
            "-DoutputDirectory=launcher",
            "-Dmdep.stripVersion")
        .expectSuccess();
    String classPath =
        String.join(
            File.pathSeparator,
            project.path("target/test-classes").toString(),
            project.path("target/classes").toString(),
            project.read("jars.txt"));

    Build launched =
        project.run(
            new ProcessBuilder(
                    Versions.THIS_JDK.resolve("bin/java").toString(),
                    "-Dhadoop.cacheDirectory=" + System.getProperty("it.cache"),
                    "-jar",
                    "junit-platform-console-standalone.jar",
                    "execute",
                    "--class-path",
                    classPath,
                    "--select-class",
                    "com.acme.WordCountTest")
                .directory(project.path("launcher").toFile()));

    assertThat(launched.expectSuccess().log()).contains("25 tests successful");
  }

  private static void expectPassed(Project project, String... options) throws IOException {
    Build build =
        project.mvn(Stream.concat(Stream.of("test"), Stream.of(options)).toArray(String[]::new));

    assertThat(build.expectSuccess().log()).contains("Tests run: 25, Failures: 0, Errors: 0");
    // A worker's note file is deleted once its process has ended and its folder is gone, so none
    // may be left.
    assertThat(Trees.names(project.path("target")))
        .anyMatch(name -> name.endsWith("job.log"))
        .noneMatch(name -> name.contains(".workerFolder/"));
  }
}
