package dev.partwise.it.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.it.harness.Project;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** Starts a jar as the {@code hadoop jar} script does. */
record HadoopJar(Project project, String jar, String hadoopClassPath) {
  static HadoopJar build(Project project) throws IOException {
    project
        .mvn(
            "package",
            "-Dmaven.test.skip",
            "dependency:build-classpath",
            "-DincludeScope=provided",
            "-Dmdep.outputFile=hadoop.classpath")
        .expectSuccess();
    String classPath = project.read("hadoop.classpath");
    assertThat(classPath).contains("hadoop-common").doesNotContain("dev/partwise", "worker.jar");
    return new HadoopJar(project, "target/my-jobs-1.0-SNAPSHOT.jar", classPath);
  }

  void run(Path siteFolder, String... mainClassAndArguments)
      throws IOException, InterruptedException {
    assertThat(statusOf(siteFolder, mainClassAndArguments))
        .as(project.read("hadoop-jar.log"))
        .isZero();
  }

  int statusOf(Path siteFolder, String... mainClassAndArguments)
      throws IOException, InterruptedException {
    return statusOf(siteFolder, Map.of(), mainClassAndArguments);
  }

  int statusOf(Path siteFolder, Map<String, String> variables, String... mainClassAndArguments)
      throws IOException, InterruptedException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of("-cp", siteFolder + File.pathSeparator + hadoopClassPath));
    command.addAll(List.of("org.apache.hadoop.util.RunJar", jar));
    command.addAll(List.of(mainClassAndArguments));
    ProcessBuilder builder = new ProcessBuilder(command);
    builder.environment().putAll(variables);
    Process java =
        builder
            .directory(project.folder().toFile())
            .redirectErrorStream(true)
            .redirectOutput(project.path("hadoop-jar.log").toFile())
            .start();
    try {
      assertThat(java.waitFor(5, TimeUnit.MINUTES)).isTrue();
      return java.exitValue();
    } finally {
      java.destroyForcibly();
    }
  }
}
