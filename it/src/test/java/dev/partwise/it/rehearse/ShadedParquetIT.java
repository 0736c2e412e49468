package dev.partwise.it.rehearse;

import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.it.harness.Build;
import dev.partwise.it.harness.Project;
import java.io.IOException;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Checks the runs from a jar that has the only copy of the library that reads their output. */
class ShadedParquetIT {
  private static final Pattern PRINTED_JVM = Pattern.compile("in JVM \\d+");

  @Test
  void jobsShareAJvmAlsoIfTheirOwnSlf4jComesBeforeHadoops() throws IOException {
    Build build =
        copy("sound")
            .mvn(
                "verify",
                "-Dhadoop.job=behind-hadoop,classpath-first",
                "-DreuseForks=true",
                "-Dhadoop.verbose")
            .expectSuccess();

    assertThat(PRINTED_JVM.matcher(build.log()).results().map(MatchResult::group).distinct())
        .as("one JVM for both jobs, and one for both runs from the jar")
        .hasSize(2);
  }

  @Test
  void differentRecordsAndAnOutputFormatThatCannotBeLoadedAreNamed() throws IOException {
    Build build = copy("faulty").mvn("verify", "-Dhadoop.job=names-its-source,job-classloader");

    build
        .job("names-its-source [packaged]")
        .expectFailure("packaged", "fig from file", "fig from jar");
    // As on YARN, the job's copy of SLF4J cannot use the binding in Hadoop's class loader.
    build.job("job-classloader [packaged]").expectFailure("packaged", "LinkageError", "org.slf4j");
    assertThat(build.log()).doesNotContain("Partwise failed");
  }

  @Test
  void soundJobsPassWithRelocatedLibrariesAndACopyOfHadoop() throws IOException {
    List<String> jobs = List.of("classpath-first", "job-classloader", "avro-sequence");
    Build build =
        copy("rearranged")
            .mvn("verify", "-Dhadoop.job=" + String.join(",", jobs), "-Prearranged")
            .expectSuccess();

    for (String job : jobs) {
      assertThat(build.job(job + " [packaged]").text()).contains("shaded-parquet-1.jar");
    }
  }

  private static Project copy(String name) throws IOException {
    Project project = Project.copyOf("shaded-parquet", "shaded-parquet-" + name);
    for (String job :
        List.of(
            "behind-hadoop",
            "classpath-first",
            "job-classloader",
            "names-its-source",
            "avro-sequence")) {
      project.write("src/test/hadoop/" + job + "/input/words.txt", "fig\nlime\n");
    }
    return project;
  }
}
