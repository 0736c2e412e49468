package dev.partwise.it;

import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.it.harness.Build;
import dev.partwise.it.harness.Project;
import dev.partwise.it.harness.Trees;
import dev.partwise.it.rehearse.Table;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/**
 * Checks that Avro, Parquet and ORC output is compared as records, and that missing or conflicting
 * libraries are explained.
 */
class FormatsIT {
  private static final List<String> JOBS =
      List.of("as-avro", "as-avro-generated", "as-parquet", "as-parquet-generated", "as-orc");

  @Test
  void eachFormatIsRecordedAndCompared() throws IOException {
    Project project = Project.copyOf("formats", "formats-recorded");
    project.mvn("hadoop:record", "-Dhadoop.job=as-*").expectSuccess();
    for (String job : JOBS) {
      assertThat(
              String.join(
                  "", Trees.read(project.path("src/test/hadoop/" + job + "/expected")).values()))
          .contains("{\"word\":\"apple\",\"total\":2}\n");
    }
    // The first release stored these files undecoded, together with Parquet's summary files.
    for (String job : List.of("as-avro", "as-parquet")) {
      Path expected = project.path("src/test/hadoop/" + job + "/expected");
      for (String name : Trees.names(expected)) {
        Files.delete(expected.resolve(name));
      }
      for (File file : project.path("target/hadoop/" + job + "/output").toFile().listFiles()) {
        Files.copy(file.toPath(), expected.resolve(file.getName()));
      }
    }

    Build same = project.mvn("hadoop:run");
    same.job("misread-avro-sequence")
        .expectFailure("output-differs", "- 1  apple→0", "+ 1  apple→1.5", "record it again");
    JOBS.forEach(job -> same.job(job).expectClean());
    same.job("joda-plain")
        .expectWarning(
            "library-not-shipped", "joda-time:joda-time:2.14.0", "LocalDate", "maven-shade-plugin");
    same.job("joda-shipped").expectClean();
    same.job("joda-driver-only").expectWarning("library-not-shipped", "in the driver only");

    project.write("words.txt", project.read("words.txt") + "apple\n");
    Build changed = project.mvn("hadoop:run", "-Dhadoop.job=as-*").expectFailure();
    JOBS.forEach(
        job ->
            changed.job(job).expectFailure("output-differs", "{\"word\":\"apple\",\"total\":3}"));
  }

  @Test
  @Tag("slow")
  void aNewerAvroReadsStringsThatItsSchemaWantsAsJavas() throws IOException {
    Project project = Project.copyOf("formats", "formats-newer-avro");
    project.edit(
        "src/main/avro/total.avsc",
        "\"string\"",
        "{\"type\": \"string\", \"avro.java.string\": \"String\"}");

    project.edit(
        "pom.xml",
        "<dependencies>",
        "<dependencies><dependency><groupId>org.apache.avro</groupId><artifactId>avro</artifactId><version>1.12.1</version></dependency>");

    project.mvn("hadoop:record", "-Dhadoop.job=as-avro", "-Davro.version=1.12.1").expectSuccess();

    assertThat(Trees.read(project.path("src/test/hadoop/as-avro/expected")).toString())
        .contains("{\"word\":\"apple\",\"total\":2}");
  }

  @Test
  @Tag("slow")
  void aTraceShowsAndSearchesTheirJson() throws IOException {
    Project project = Project.copyOf("formats", "formats-traced");
    for (String job : List.of("as-avro", "as-orc")) {
      assertThat(
              project
                  .mvn("hadoop:trace", "-Dhadoop.job=" + job, "-Dhadoop.match=\"word\":\"apple\"")
                  .log())
          .contains("{\"word\":\"apple\",\"total\":2}", "words.txt:");
    }
  }

  @Test
  void aLibraryThatIsMissingOrTooOldIsNamed() throws IOException {
    Project project = Project.copyOf("formats", "formats-unlinked");
    String pom =
        project
            .read("pom.xml")
            .replaceFirst("(?s)<dependency>\\s*<groupId>com.google.protobuf.*?</dependency>", "");
    project.write(
        "pom.xml", pom.replaceFirst("(jackson-core</artifactId>\\s*<version>)[^<]*", "$12.12.7"));

    Build build = project.mvn("hadoop:run", "-Dhadoop.job=as-orc,as-avro").expectFailure();

    assertThat(build.job("as-orc").text())
        .contains(
            "asks for com.google.protobuf",
            "Add this dependency",
            "<artifactId>protobuf-java</artifactId>");
    assertThat(build.job("as-avro").text())
        .contains(
            "jackson-core:2.12.7 lacks", "Pin the required version", "<version>2.18.3</version>");
  }

  /** Runs only with the {@code matrix} tag, because each run of these jobs needs its own JVM. */
  @Test
  @Tag("matrix")
  void eachFormatIsRehearsed() throws IOException {
    Build build =
        Project.copyOf("formats", "formats-rehearsed").mvn("hadoop:rehearse", "-Dhadoop.job=as-*");

    assertThat(build.expectSuccess().log()).doesNotContain("Not compared");
    Table.of(build).expectAllTried();
  }

  @Test
  @Tag("cluster")
  void theyAreTheSameOnYarn() throws IOException {
    Project project = Project.copyOf("formats", "formats-on-yarn");
    String jobs = "-Dhadoop.job=as-avro,as-orc";
    project.mvn("hadoop:record", jobs).expectSuccess();

    project
        .mvn("hadoop:run", jobs, "-Dhadoop.mode=minicluster")
        .expectSuccess()
        .job("as-orc")
        .expectClean();
  }
}
