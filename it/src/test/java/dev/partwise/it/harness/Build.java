package dev.partwise.it.harness;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Map;

/**
 * A finished build.
 *
 * @param jobs the jobs' reports, keyed by {@code id} or {@code id/case}, with the prefix {@code
 *     module:} for a job in a submodule
 * @param page the root module's report page, or empty if this build wrote none
 */
public record Build(boolean passed, String log, Map<String, JobReport> jobs, String page) {
  /** Reads the reports that were written in a project since a build started. */
  static Build of(boolean passed, String log, Path project, FileTime started) throws IOException {
    Path page = project.resolve("target/hadoop-reports/index.html");
    boolean written = Files.exists(page) && Files.getLastModifiedTime(page).compareTo(started) > 0;
    return new Build(
        passed, log, JobReport.readAll(project, started), written ? Files.readString(page) : "");
  }

  /** Reads a build that maven-invoker-plugin ran before the tests. */
  public static Build ofInvoker(String project) throws IOException {
    Path folder = Maven.BUILDS.resolve(project);
    Path file = folder.resolve("build.log");
    assertThat(file).as("This test needs -Dinvoker.test=" + project).exists();
    String log = new String(Files.readAllBytes(file), UTF_8);
    return of(log.contains("BUILD SUCCESS"), log, folder, FileTime.fromMillis(0));
  }

  public Build expectSuccess() {
    assertThat(passed).withFailMessage("The build failed:%n%s", log).isTrue();
    return this;
  }

  public Build expectFailure() {
    assertThat(passed).withFailMessage("The build passed:%n%s", log).isFalse();
    return this;
  }

  /** Expects a failure with these words, before any job started and without a stack trace. */
  public void expectRefusal(String... words) {
    expectFailure();
    assertThat(log).contains(words).doesNotContain("\tat ");
    assertThat(jobs).isEmpty();
  }

  public JobReport job(String id) {
    assertThat(jobs).withFailMessage("No report on %s:%n%s", id, log).containsKey(id);
    return jobs.get(id);
  }
}
