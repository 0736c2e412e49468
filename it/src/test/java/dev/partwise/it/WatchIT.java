package dev.partwise.it;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.partwise.it.harness.Project;
import dev.partwise.it.harness.RunningBuild;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests {@code hadoop:watch} in one editing session with a terminal and one without. */
@EnabledOnOs(OS.LINUX)
class WatchIT {

  private static final String DRIVER = "src/main/java/com/acme/Tagged.java";
  private static final String TAG = "src/main/java/com/acme/Tag.java";
  private static final FileTime OWN_DATE = FileTime.from(Instant.parse("2024-01-01T08:00:00Z"));
  private static final String SOURCE =
      """
      package com.acme;

      import org.apache.hadoop.io.*;

      public class Tagged extends org.apache.hadoop.mapreduce.Mapper<Object, Text, Text, IntWritable> {
        public static void main(String[] args) throws Exception {
          var job = WordCount.job(args);
          job.setMapperClass(Tagged.class);
          job.waitForCompletion(true);
        }

        protected void cleanup(Context context) throws java.io.IOException, InterruptedException {
          context.write(new Text(Tag.TEXT + context.getConfiguration().get("mark", "")), new IntWritable(1));
          if (Tag.TEXT.equals("slow")) {
            System.out.println("sleeping");
            Thread.sleep(600_000);
          }
        }

        protected void map(Object offset, Text line, Context context) {}
      }
      """;

  private Project project;
  private RunningBuild watch;
  private int rounds;

  @Test
  void eachSaveIsAnsweredUntilTheUserQuits() throws Exception {
    project = Project.copyOf("options", "watched");
    project.write(DRIVER, SOURCE);
    tag("broken\"");
    project.edit("pom.xml", "com.acme.options.FixedPaths", "com.acme.Tagged");
    ProcessBuilder maven = project.command("hadoop:watch", "-Dhadoop.job=words*,fixed-paths");
    String line =
        maven.command().stream().map(word -> "'" + word + "'").collect(Collectors.joining(" "));
    // The script program runs its command in a pseudo-terminal.
    maven.command("script", "--quiet", "--return", "--flush", "--command", line, "/dev/null");

    try (RunningBuild started = project.start(maven)) {
      watch = started;
      assertThat(nextRound())
          .contains("COMPILATION ERROR", "Tag.java", "q and Enter")
          .doesNotContain("passed");
      tag("first");
      assertThat(nextRound()).contains("Changed: " + TAG, "3 jobs: 3 passed");
      List<ProcessHandle> warm = watch.children();

      samplesRerunOnlyTheirJobs();
      noStaleClassIsJudged();
      assertThat(watch.children())
          .as("the same processes")
          .containsExactlyInAnyOrderElementsOf(warm);
      aSaveEndsTheRunThatIsUnderWay();
      aSiteFileIsReadAgain();
      aFileThatIsNotWrittenKeepsItsDate();

      project.edit("pom.xml", "Sound jobs", "Jobs");
      assertThat(nextRound())
          .contains("pom.xml has changed. Restart hadoop:watch")
          .doesNotContain("passed");
      aDeletedResourceStopsTheJobs();
      Files.move(project.path("target"), project.path("cleaned"));
      watch.type("\n");
      assertThat(nextRound()).contains("Running again.", "3 jobs: 3 passed");

      List<ProcessHandle> processes = watch.children();
      watch.type("q\n");
      watch.finish().expectSuccess();
      assertThat(processes).noneMatch(ProcessHandle::isAlive);
    }
  }

  @Test
  @Tag("slow")
  void withoutATerminalItWatchesAllModulesUntilItIsInterrupted() throws Exception {
    project = Project.copyOf("reactor", "watched-reactor");

    try (RunningBuild started =
        project.start(project.command("hadoop:watch", "-Dhadoop.job=from-parent"))) {
      watch = started;
      assertThat(nextRound())
          .contains("Ctrl-C stops.")
          .containsPattern("(?s)1 job: 1 passed.*1 job: 1 passed");

      watch.type("q\n");
      project.edit(
          "no-jobs/src/main/java/com/acme/library/Library.java", "class Library", "class  Library");
      assertThat(nextRound()).containsOnlyOnce("1 job: 1 passed");

      List<ProcessHandle> workers = watch.children();
      assertThat(workers).hasSize(2);
      watch.maven().destroy();
      watch.finish().expectFailure();
      assertThat(workers).noneMatch(ProcessHandle::isAlive);
    }
  }

  @Test
  @Tag("slow")
  void aModuleThatTheBuildHasPackedIsNotTakenFromItsJar() throws Exception {
    project = Project.copyOf("reactor", "watched-after-package");
    ProcessBuilder maven =
        project.command(
            "package",
            "hadoop:watch",
            "-Dhadoop.mainClass=com.acme.second.OnlyHere",
            "-Dhadoop.input=../common/words");
    try (RunningBuild started = project.start(maven)) {
      watch = started;
      assertThat(nextRound()).contains("1 job: 1 passed");

      project.edit(
          "no-jobs/src/main/java/com/acme/library/Library.java",
          "use() {}",
          "use() { throw new Error(\"changed\"); }");
      assertThat(nextRound()).contains("Error: changed", "1 job: 0 passed, 1 failed");
    }
  }

  @Test
  @Tag("slow")
  void aClassWithoutASourceAndAGeneratorWithoutAnEndAreNamed() throws Exception {
    copyWithGenerator("watched-generator");
    ProcessBuilder maven =
        project.command(
            "hadoop:watch",
            "-Dhadoop.job=words",
            "-Dmaven.compiler.useIncrementalCompilation=false");
    try (RunningBuild started = project.start(maven)) {
      watch = started;
      nextRound();
      Files.delete(project.path(TAG));
      assertThat(nextRound())
          .contains("Tag.class is left over from a deleted source file")
          .doesNotContain("passed");

      project.write("generate.sh", "sleep 0.1; date +%N > src/main/resources/stamp.txt");
      tag("back");
      watch.awaitThat(() -> watch.log().contains("Every compilation changes these files"));
      assertThat(watch.log()).contains("Changed: src/main/resources/stamp.txt");
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  @Tag("slow")
  void datesComeBackIfMavenEndsWhileItCompiles(boolean killed) throws Exception {
    copyWithGenerator("watched-until-killed-" + killed);
    Path file = unwrittenFile();
    ProcessBuilder maven = project.command("hadoop:watch", "-Dhadoop.job=words");
    try (RunningBuild started = project.start(maven)) {
      watch = started;
      nextRound();
      project.write("generate.sh", "touch generating; sleep 600");
      tag("changed");
      watch.awaitThat(() -> Files.exists(project.path("generating")));
      assertThat(Files.getLastModifiedTime(file)).isLessThan(OWN_DATE);
      // Closing the build kills it.
      if (!killed) {
        watch.children();
        watch.maven().destroy();
        watch.finish().expectFailure();
      }
    }
    if (killed) {
      project.write("generate.sh", "");
      try (RunningBuild next = project.start(maven)) {
        next.awaitThat(() -> next.log().contains("Watching for changes."));
      }
    }
    assertThat(Files.getLastModifiedTime(file)).isEqualTo(OWN_DATE);
  }

  private void copyWithGenerator(String name) throws IOException {
    project = Project.copyOf("options", name);
    tag("unused");
    project.write("generate.sh", "");
    project.edit(
        "pom.xml",
        "\n  <build>\n    <plugins>",
        """
        <build><plugins><plugin>
          <groupId>org.codehaus.mojo</groupId><artifactId>exec-maven-plugin</artifactId>
          <executions><execution><phase>generate-sources</phase><goals><goal>exec</goal></goals></execution></executions>
          <configuration><executable>sh</executable><commandlineArgs>generate.sh</commandlineArgs></configuration>
        </plugin>""");
  }

  private void samplesRerunOnlyTheirJobs() throws Exception {
    String expected = "src/test/hadoop/words/expected/part-r-00000";
    String right = project.read(expected);
    project.write("src/main/java/com/acme/.Tag.java.swp", "an editor's own");
    project.write(expected, right.replace("1", "7"));
    assertThat(nextRound())
        .contains(
            "not run again: fixed-paths",
            "words  FAILED",
            "words-again  passed",
            "3 jobs: 2 passed, 1 failed")
        .doesNotContain("Compiling", ".swp");

    project.write("src/test/hadoop/fixed-paths/input/b.tmp", "more\n");
    assertThat(nextRound())
        .contains("fixed-paths  passed", "3 jobs: 2 passed, 1 failed")
        .doesNotContain("words  FAILED");

    project.write(expected, right);
    assertThat(nextRound()).contains("3 jobs: 3 passed");
  }

  /**
   * Checks that the driver is recompiled when a constant that it has inlined changes, even if the
   * changed source has an old modification time.
   */
  private void noStaleClassIsJudged() throws Exception {
    Path older = project.write("Tag.java", project.read(TAG).replace("first", "older"));
    Files.setLastModifiedTime(older, FileTime.from(Instant.now().minus(Duration.ofDays(400))));
    Files.move(older, project.path(TAG), StandardCopyOption.ATOMIC_MOVE);
    nextRound();
    assertThat(tagged()).isEqualTo("older\t2\n");
  }

  private void aSaveEndsTheRunThatIsUnderWay() throws Exception {
    tag("slow");
    Path log = project.path("target/hadoop/fixed-paths/job.log");
    await()
        .atMost(Duration.ofMinutes(2))
        .ignoreExceptions()
        .until(() -> Files.readString(log).contains("sleeping"));
    tag("quick");
    assertThat(nextRound()).containsOnlyOnce("3 jobs: 3 passed");
    assertThat(tagged()).isEqualTo("quick\t2\n");
  }

  private void aSiteFileIsReadAgain() throws Exception {
    project.write(
        "src/main/resources/core-site.xml",
        "<configuration><property><name>mark</name><value>!</value></property></configuration>");
    nextRound();
    assertThat(tagged()).isEqualTo("quick!\t2\n");
  }

  private void aFileThatIsNotWrittenKeepsItsDate() throws Exception {
    Path file = unwrittenFile();
    tag("broken\"");
    assertThat(nextRound()).contains("COMPILATION ERROR");
    assertThat(Files.getLastModifiedTime(file)).isEqualTo(OWN_DATE);

    tag("mended");
    assertThat(nextRound()).contains("3 jobs: 3 passed");
    assertThat(Files.getLastModifiedTime(file)).isEqualTo(OWN_DATE);
  }

  private void aDeletedResourceStopsTheJobs() throws Exception {
    Files.delete(project.path("src/main/resources/core-site.xml"));
    assertThat(nextRound())
        .contains("target/classes/core-site.xml is left over from a deleted source file")
        .doesNotContain("passed");
  }

  private Path unwrittenFile() throws IOException {
    return Files.setLastModifiedTime(project.write("target/classes/other.txt", ""), OWN_DATE);
  }

  private void tag(String text) throws IOException {
    project.write(
        TAG, "package com.acme; class Tag { static final String TEXT = \"" + text + "\"; }");
  }

  private String tagged() throws IOException {
    return project.output("fixed-paths").get("part-r-00000");
  }

  /** Returns all that is printed up to the end of the next round. */
  private String nextRound() throws Exception {
    int round = rounds++;
    watch.awaitThat(() -> printedRounds().length > round + 1);
    return printedRounds()[round];
  }

  private String[] printedRounds() throws IOException {
    return watch.log().split("(?<=Ctrl-C stops\\.|q and Enter to stop\\.)", -1);
  }
}
