package dev.partwise.it.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.it.harness.Build;
import dev.partwise.it.harness.JobReport;
import dev.partwise.it.harness.Project;
import dev.partwise.protocol.files.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** Checks that the jobs which fail a rehearsal really do go wrong on YARN. */
@Tag("cluster")
@EnabledOnOs(OS.LINUX)
class RealFaultsIT {
  /**
   * Forces two splits, because the samples are far smaller than a block. The old API makes two
   * splits by default.
   */
  private static final String TWO_SPLITS =
      "-Dhadoop.property.mapreduce.input.fileinputformat.split.maxsize=320";

  @Test
  void theFaultyDriversGiveWrongOutput() throws IOException {
    Project project = Project.copyOf("rehearse", "faults-on-yarn");
    Build build = run(project, false).expectFailure();
    for (String job :
        List.of(
            "splits-header",
            "splits-state",
            "splits-old-api",
            "isolation-static-setting",
            "isolation-static-counter")) {
      build.job(job).expectFailure("output-differs");
    }
    assertThat(project.path("target/hadoop/isolation-committer/output/day.txt"))
        .hasContent("unset");
    build.job("isolation-no-jar").expectFailure("job-failed", "ClassNotFoundException");
    assertThat(build.log()).contains("Call job.setJarByClass");
  }

  @Test
  void theirCorrectedTwinsDoNot() throws IOException {
    Build build = run(Project.copyOf("rehearse", "twins-on-yarn"), true).expectSuccess();
    assertThat(build.jobs()).hasSize(8);
    build.jobs().values().forEach(JobReport::expectClean);
  }

  @Test
  void soundDriversOfAllKindsPass() throws IOException {
    Project project = Project.copyOf("wild", "wild-on-yarn");
    Build build =
        project.mvn(
            "hadoop:run",
            "-Dhadoop.mode=minicluster",
            "-Dhadoop.job=old-api,two-at-once,total-order,cache-*,hard-coded,closes-*,submits-*");
    assertThat(build.expectSuccess().jobs()).hasSize(8);
    build.jobs().values().forEach(JobReport::expectClean);
  }

  @Test
  void whatHdfsAndContainersAreBlamedForGoesWrongThere() throws IOException {
    Project project = Project.copyOf("places", "places-on-yarn");
    // Only some container bugs can be shown here, because on a single machine every node has the
    // project's files.
    String jobs =
        "-Dhadoop.job=hdfs-*,container-driver-file,container-other-task,container-for-the-driver,container-settings,container-shell,container-zone,container-locale";
    String once = "-Dhadoop.property.mapreduce.map.maxattempts=1";
    project.edit(
        "pom.xml",
        "<arg>cache-path</arg><arg>${lookup}</arg>",
        "<arg>cache-path</arg><arg>{input}/words.txt</arg>");
    project.edit(
        "pom.xml",
        "<arg>local-copy</arg><arg>${lookup}</arg>",
        "<arg>local-copy</arg><arg>{input}/words.txt</arg>");
    for (boolean sound : List.of(false, true)) {

      project.edit(
          "pom.xml",
          sound ? "<sound>false</sound>" : "<jobs>",
          sound ? "<sound>true</sound>" : "<properties><sound>false</sound></properties><jobs>");
      ProcessBuilder record = project.command("hadoop:record", jobs);
      record.environment().put("SHOP_SHELL", "exported");
      project.run(record).expectSuccess();
      Build build =
          project.mvn(
              "hadoop:run",
              "-Dhadoop.mode=minicluster",
              jobs,
              once,
              "-Dhadoop.property.addresses=true");
      assertThat(build.jobs())
          .hasSize(22)
          .allSatisfy((id, job) -> assertThat(job.failed()).as(id + job.text()).isEqualTo(!sound));
    }
  }

  @Test
  void soDoASortBufferThatIsTooLargeAndTheRecordedCallsAreThoseOfHdfs() throws IOException {
    Build build =
        Project.copyOf("places", "calls-on-hdfs")
            .mvn(
                "hadoop:run",
                "-Dhadoop.mode=minicluster",
                "-Dhadoop.job=heap-*,random-calls,sound-folder,sound-zone",
                "-Dhadoop.property.mapreduce.map.maxattempts=1");
    for (String job : List.of("heap-too-small", "heap-by-default", "heap-without-a-unit")) {
      assertThat(build.job(job).findings()).containsExactly("job-failed", "task-heap");
    }
    for (String job :
        List.of(
            "heap-enough",
            "heap-from-its-container",
            "heap-among-other-options",
            "random-calls",
            "sound-folder",
            "sound-zone")) {
      build.job(job).expectClean();
    }
  }

  @Test
  void whatAJarIsBlamedForGoesWrongUnderRunJar() throws Exception {
    Project hadoop = Project.copyOf("orders", "hadoops-own-libraries");
    hadoop.mvn("dependency:build-classpath", "-Dmdep.outputFile=jars.txt").expectSuccess();
    Project project = Project.copyOf("packaged", "packaged-by-run-jar");
    Path site = Files.createDirectory(project.path("site"));
    for (String profile : List.of("!sound", "sound", "signed")) {
      project.mvn("package", "-Dhadoop.skip", "-P" + profile).expectSuccess();
      HadoopJar jar =
          new HadoopJar(
              project,
              profile.equals("signed") ? "jobs/target/other/signed.jar" : "jobs/target/jobs-1.jar",
              hadoop.read("jars.txt"));
      for (String use :
          List.of(
              "nothing", "driver-resource", "forgotten", "codec", "codec-in-driver", "service")) {
        String output = profile + "-" + use;
        boolean right =
            jar.statusOf(site, "com.acme.jobs.Uses", "../common/words", output, use) == 0
                && (!use.equals("service")
                    || project.read(output + "/part-r-00000").contains("[hello, hi]"));
        assertThat(right)
            .as(output)
            .isEqualTo(
                profile.equals("sound")
                    || (!profile.equals("signed") && use.matches("nothing|driver-resource")));
      }
      Folders.delete(project.path("jobs/target"));
    }
  }

  private static Build run(Project project, boolean sound) throws IOException {
    return project.mvn(
        "hadoop:run",
        "-Dhadoop.mode=minicluster",
        "-Dhadoop.job=splits-*,isolation-*",
        "-Dhadoop.property.sound=" + sound,
        TWO_SPLITS);
  }
}
