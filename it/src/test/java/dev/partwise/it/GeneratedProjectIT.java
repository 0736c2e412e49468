package dev.partwise.it;

import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.it.harness.Build;
import dev.partwise.it.harness.JobReport;
import dev.partwise.it.harness.Project;
import dev.partwise.it.harness.Trees;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class GeneratedProjectIT {
  private static final List<String> JOBS =
      List.of(
          "word-count",
          "record-shapes",
          "phone-traffic",
          "sites-by-domain",
          "patents-by-country",
          "max-temperature");

  private static Project project;
  private static Build firstRun;
  private static String firstPage;

  @BeforeAll
  static void generateAndRun() throws IOException {
    project = Project.generated("with a space");
    firstRun = project.mvn("hadoop:run").expectSuccess();
    firstPage = project.read("target/hadoop-reports/index.html");
  }

  @Test
  void aBareRunCompilesAndShowsEveryJobWithItsTree() {
    assertThat(firstRun.jobs()).containsKeys(JOBS.toArray(String[]::new));
    firstRun.jobs().values().forEach(JobReport::expectClean);
    assertThat(firstRun.log())
        .contains("phone-traffic  passed", "part-r-00004", "com.txt", "US/")
        .doesNotContain("LocalJobRunner", "[WARNING]");
    assertThat(project.path("target/hadoop/phone-traffic/job.log")).isNotEmptyFile();
    assertThat(firstPage).contains(JOBS).contains("<a href=\"../hadoop/phone-traffic/job.log\">");
  }

  @Test
  void verifyPassesTwiceWithoutCleanAndLeavesTheSourcesAlone() throws IOException {
    List<String> sources = Trees.names(project.path("src"));
    for (int i = 0; i < 2; i++) {
      Build build =
          project
              .mvn("verify", "-Dhadoop.failOnWarning", "-Dhadoop.rehearse=" + (i == 0))
              .expectSuccess();
      assertThat(build.jobs()).containsKeys(firstRun.jobs().keySet().toArray(String[]::new));
      assertThat(build.jobs().containsKey("word-count [splits]")).isEqualTo(i == 0);
      assertThat(build.log()).containsPattern("Tests run: [1-9]").doesNotContain("com.txt");
    }
    assertThat(Trees.names(project.path("src"))).isEqualTo(sources);
    assertThat(project.path(".gitignore")).content().contains("target");
    assertThat(project.path(".gitattributes")).exists();
    assertThat(project.read("RULES.md")).startsWith("## Rules").contains("keysInOneFile");
    assertThat(project.path("target/classes/log4j.properties")).exists();
    try (JarFile jar = new JarFile(project.path("target/my-jobs-1.0-SNAPSHOT.jar").toFile())) {
      assertThat(jar.getEntry("log4j.properties")).isNull();
    }
  }

  @Test
  void moreReducersThanPartitionsGiveEmptyFiles() throws IOException {
    withReducers(7).expectSuccess().job("phone-traffic").expectClean();
    Map<String, String> files = new TreeMap<>(expectedPhones());
    files.putAll(Map.of("part-r-00005", "", "part-r-00006", ""));
    assertThat(project.output("phone-traffic")).isEqualTo(files);
  }

  @Test
  @Tag("slow")
  void oneReducerGivesASingleFile() throws IOException {
    withReducers(1).expectSuccess().job("phone-traffic").expectClean();
    Map<String, String> files = project.output("phone-traffic");
    assertThat(files).containsOnlyKeys("part-r-00000");
    assertThat(files.get("part-r-00000").lines())
        .containsExactlyInAnyOrderElementsOf(
            expectedPhones().values().stream().flatMap(String::lines).toList());
  }

  @Test
  void tooFewReducersAreRefusedWithTheNumberNeeded() throws IOException {
    JobReport job = withReducers(3).expectFailure().job("phone-traffic");
    job.expectFailure("driver-failed", "PhoneTrafficJob threw an exception");
    assertThat(job.text()).containsPattern("mapreduce.job.reduces.*\\b5\\b");
  }

  @Test
  void helpDescribesGoalsAndParameters() throws IOException {
    assertThat(project.mvn("hadoop:help", "-Ddetail").expectSuccess().log())
        .contains("hadoop:run", "hadoop:verify", "hadoop:record", "hadoop.job", "hadoop.input")
        .containsSubsequence("To get started, type:", "hadoop:class-path", "Internal:");
  }

  @Test
  @Tag("slow")
  void optionsChooseTheJobsTheHadoopAndTheJava() throws IOException {
    Project small = Project.generated("one-job", "-Djobs=max-temperature", "-DhadoopVersion=3.3.6");
    Build build = small.mvn("verify").expectSuccess();
    assertThat(build.jobs().keySet()).isNotEmpty().allMatch(id -> id.startsWith("max-temperature"));
    assertThat(Trees.names(small.path("src")))
        .noneMatch(Pattern.compile("shapes|phone|sites|patent").asPredicate());
    assertThat(small.read("pom.xml")).contains(">3.3.6<");
    byte[] driver =
        Files.readAllBytes(
            small.path("target/classes/com/acme/temperatures/MaxTemperatureJob.class"));
    assertThat(driver[7]).as("class file version").isEqualTo((byte) 52);
  }

  @Test
  @Tag("slow")
  void theWordCountAloneIsTheSmallestProject() throws IOException {
    Project small = Project.generated("word-count", "-Djobs=word-count");

    small.mvn("verify", "-Dhadoop.rehearse=false").expectSuccess().job("word-count").expectClean();

    assertThat(Trees.names(small.path("src/main/java"))).hasSize(4);
    assertThat(small.read("pom.xml")).contains("release>17<");
  }

  @Test
  void keptRejectsRaiseNoWarning() throws IOException {
    project.write("mine.txt", "1950 22\n1951 n/a\n");

    project
        .mvn(
            "hadoop:run",
            "-Dhadoop.job=max-temperature",
            "-Dhadoop.input=mine.txt",
            "-Dhadoop.property.input.rejects=keep")
        .expectSuccess()
        .job("max-temperature")
        .expectClean();
  }

  @Test
  void aMisspeltJobStopsGeneration() throws IOException {
    Project.empty("misspelt-job")
        .generate("-Djobs=phone-trafic")
        .expectRefusal("phone-trafic", "phone-traffic");
  }

  /**
   * Passes the sample as {@code hadoop.input}, so that the output is not compared with {@code
   * expected/}, which assumes five reducers.
   */
  private static Build withReducers(int count) throws IOException {
    return project.mvn(
        "hadoop:verify",
        "-Dhadoop.rehearse=false",
        "-Dhadoop.job=phone-traffic",
        "-Dhadoop.input=src/test/hadoop/phone-traffic/input",
        "-Dhadoop.property.mapreduce.job.reduces=" + count);
  }

  private static Map<String, String> expectedPhones() throws IOException {
    return Trees.read(project.path("src/test/hadoop/phone-traffic/expected"));
  }
}
