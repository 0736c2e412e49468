package dev.partwise.it.rehearse;

import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.it.harness.Build;
import dev.partwise.it.harness.CompiledProject;
import dev.partwise.it.harness.Project;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Checks that code which would break on HDFS or in a task's container fails a rehearsal, and that
 * similar but correct code passes.
 */
class PlacesIT {
  private static final String CONDITIONS = "hdfs,container";
  private static final String FAULTY = "hdfs-*,container-*";

  private static Project project;
  @AutoClose private static CompiledProject compiled;
  private static Build build;
  private static Table table;

  @BeforeAll
  static void rehearseAll() throws IOException {
    project = Project.copyOf("places", "places-faults");
    compiled = new CompiledProject(project);
    build = compiled.allJobs().rehearse(CONDITIONS).expectFailure();
    table = Table.of(build);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "hdfs-missing-folder | because the target's folder does not exist, at com.acme.places.OnHdfs.main(",
        "hdfs-existing-file | because the target exists",
        "hdfs-local-input | words is on HDFS, but the code opens it as a local file",
        "hdfs-closed | a FileSystem that was closed at com.acme.places.OnHdfs.main(",
        "hdfs-closed-in-task | closed at com.acme.places.ClosesInATask$Closes.setup(",
        "hdfs-two-writers | log.txt was deleted or created anew while it was being written",
        "hdfs-colon | HDFS refuses the colon",
        "hdfs-local-step | step.txt is on HDFS, but the code opens it as a local file",
        "hdfs-never-uploaded | is on the local disk, but the code looks for it on HDFS",
        "hdfs-local-output | sub is on HDFS, but the code opens it as a local file",
        "hdfs-unclosed | note.txt is read while it is still open for writing",
        "hdfs-local-copy | A task's copy of a cache file is local",
        "hdfs-other-scheme | s3a://bucket/flag is passed to the default file system",
        "hdfs-one-read | one read returned only the first 64 KB",
        "container-shell | SHOP_SHELL=... in mapreduce.map.env",
        "container-zone | -Duser.timezone=Asia/Tokyo in mapreduce.map.java.opts",
        "container-locale | the driver calls Locale.setDefault",
        "container-resource | word.txt, which exists only on this machine",
        "container-settings | system property hadoop.shop",
        "container-driver-file | made.txt, which the driver or another task created",
        "container-nio | lookup.txt, which exists only on this machine",
        "container-file-uri | lookup.txt, which exists only on this machine",
        "container-if-it-exists | lookup.txt, which exists only on this machine",
        "container-other-task | another task uses the local file note.txt",
        "container-for-the-driver | the driver uses the local file note.txt",
        "container-settings | -Dshop.region=... in mapreduce.map.java.opts",
        "container-settings | SHOP_TIER=... in mapreduce.map.env"
      })
  void aFaultShowsUnderItsOwnConditionWithItsCause(String job, String cause) {
    String condition = job.substring(0, job.indexOf('-'));
    build.job(job + " [" + condition + "]").expectFailure(condition, cause);
    assertThat(table.where(job, "DIFFERS")).containsExactly(condition);
    assertThat(Path.of("/user/partwise")).doesNotExist();
  }

  @Test
  void aZoneInATasksOptionsHoldsInEveryRun() throws IOException {
    compiled.jobs("sound-zone").rehearse("environment").job("sound-zone").expectClean();
  }

  @Test
  void aCacheFileThatIsOpenedByItsPathIsBlamedOnHdfs() {
    build.job("hdfs-cache-path [hdfs]").expectFailure("hdfs", "lookup.txt is on HDFS", "#link");
    build
        .job("hdfs-cache-path [container]")
        .expectFailure("container", "for the same reason as under [hdfs]");
  }

  @Test
  void theTwinsPass() throws IOException {
    Table twins =
        Table.of(
            compiled.jobs(FAULTY).twins().failOnWarning().rehearse(CONDITIONS).expectSuccess());
    assertThat(twins.rows())
        .hasSize(26)
        .allSatisfy((job, cells) -> assertThat(cells.values()).containsOnly("same"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "settings",
        "upload",
        "output",
        "download",
        "checked-rename",
        "falls-back",
        "default-fs",
        "scratch",
        "joined",
        "context",
        "own-path",
        "local-report",
        "options",
        "own-download",
        "folder",
        "zone"
      })
  void soundUsesOfLocalFilesPass(String job) {
    build.job("sound-" + job).expectClean();
    assertThat(table.where("sound-" + job, "same")).contains("hdfs", "container");
  }

  @Test
  void aFileElsewhereOnTheMachineOnlyWarns() {
    build.job("machine-file").expectWarning("container", "WordCount.java", "every node");
    build.job("local-uri").expectWarning("container", "lookup.txt", "does not upload it");
  }

  @Test
  void whatOnlyARealHdfsCanDoIsNoVerdict() {
    assertThat(table.where("real-hdfs-there", "inconclusive")).contains("hdfs");
    build.job("real-hdfs-there").expectClean();
    build.job("real-hdfs-always").expectFailure("driver-failed", "-Dhadoop.mode=minicluster");
  }

  @Test
  void aSortBufferMustFitItsHeap() {
    build.job("heap-too-small").expectFailure("task-heap", "256 MB", "200 MB");
    build.job("heap-enough").expectClean();
    build.job("heap-by-default").expectFailure("task-heap", "1024 MB", "820 MB");
    build.job("heap-from-its-container").expectClean();
    build
        .job("heap-without-a-unit")
        .expectFailure("task-heap", "-Xmx2048,", "Too small maximum heap");
    build.job("heap-below-its-start").expectFailure("task-heap", "-Xms2g -Xmx820m");
    build.job("heap-among-other-options").expectClean();
    build.job("outgrows-its-container").expectWarning("task-heap", "2048 MB", "is 1024");
  }

  /**
   * The job's {@code expected/} contains the answers of a real HDFS, which {@code RealFaultsIT}
   * confirms.
   */
  @Test
  void theStandInAnswersRandomCallsAsHdfsDoes() {
    assertThat(project.path("src/test/hadoop/random-calls/expected/calls.txt")).isNotEmptyFile();
    assertThat(build.job("random-calls").failed()).as(build.job("random-calls").text()).isFalse();
  }
}
