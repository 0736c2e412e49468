package dev.partwise.it.versions;

import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.check.Verdict;
import dev.partwise.goal.compare.CompareGoal;
import dev.partwise.it.harness.CompiledProject;
import dev.partwise.it.harness.Project;
import dev.partwise.job.Against;
import dev.partwise.protocol.Finding;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Checks that subtly different outputs fail a comparison, and that a stored folder is compared only
 * by its lines.
 */
class CompareOutputsIT {
  private static Project project;
  @AutoClose private static CompiledProject compiled;

  @BeforeAll
  static void compile() throws Exception {
    project = Project.copyOf("orders", "orders-outputs");
    project.write(
        "src/main/java/Exports.java",
        "public class Exports { public static void main(String[] args) throws Exception { com.acme.orders.NewApi.main(args);"
            + " java.nio.file.Files.createTempFile(java.nio.file.Path.of(args[3]), \"a\", \"b\"); } }");
    project.edit(
        "pom.xml",
        "<jobs>",
        "<jobs><exports><mainClass>Exports</mainClass><args><arg>{input}</arg><arg>{output}</arg><arg>sum</arg><arg>"
            + Files.createDirectories(project.path("exports"))
            + "</arg></args></exports>");
    project.edit(
        "pom.xml",
        "<jobs>",
        "<jobs><beside><mainClass>Beside</mainClass></beside>"
            + "<totals><mainClass>com.acme.orders.NewApi</mainClass><args><arg>{input}</arg><arg>{output}</arg><arg>sum</arg></args></totals>"
            + "<words><mainClass>com.acme.WordCount</mainClass><input>{output:totals}</input></words>");
    project.write("src/test/hadoop/totals/input/orders.csv", "1,c1,7\n");
    project.write(
        "src/main/java/Beside.java",
        "public class Beside { public static void main(String[] args) throws Exception { com.acme.WordCount.job(args).waitForCompletion(true);"
            + " com.acme.WordCount.job(args[new org.apache.hadoop.mapred.JobConf().getInt(\"from\", 0)], args[1] + \"_final\").waitForCompletion(true); } }");
    project.edit(
        "pom.xml",
        "<jobs>",
        "<jobs><prints><mainClass>Prints</mainClass><expect><printed>total .*</printed></expect></prints>");
    project.write(
        "src/main/java/Prints.java",
        "public class Prints { public static void main(String[] args) throws Exception { org.apache.hadoop.mapreduce.Job job = com.acme.WordCount.job(args);"
            + " job.setOutputFormatClass(org.apache.hadoop.mapreduce.lib.output.NullOutputFormat.class); job.waitForCompletion(true);"
            + " System.out.println(\"total \" + job.getConfiguration().getInt(\"total\", 7) + \"\\ndone\".repeat(25)); } }");
    project.write("data/orders.csv", "1,c1,7\n2,c2,8\nc1,york\nc2,hull\n");
    compiled = new CompiledProject(project);
  }

  @ParameterizedTest
  @MethodSource("dev.partwise.it.versions.ShrinkIT#kinds")
  void aFolderMayHaveTheLinesInOtherFiles(String job) throws IOException {
    List<String> lines =
        job.endsWith("chain") ? List.of("k\t7", "l\t8") : List.of("c1@york\t7", "c2@hull\t8");
    project.write("spark/" + job + "/part-00001-c000.csv", lines.get(0) + "\n");
    project.write("spark/" + job + "/part-00000-c000.csv", lines.get(1) + "\n");
    project.write("spark/" + job + "/_SUCCESS", "{}");
    Against folder = new Against.Folder("spark", project.path("spark/" + job));

    assertThat(compare(job, folder).findings()).isEmpty();

    project.write("spark/" + job + "/part-00002-c000.csv", lines.get(1) + "\n");
    assertThat(compare(job, folder).failed()).isTrue();
    assertThat(compiled.shown())
        .contains("0 only in this build, 0 only in the other output, 1 changed", "-Dhadoop.match=");
  }

  @ParameterizedTest
  @ValueSource(strings = {"c1@york 7", "c1@york\t7 ", "c1@york\t7.0", "C1@york\t7", "c1@york\t07"})
  void aLineThatOnlyLooksTheSameDiffers(String line) throws IOException {
    Path file = project.write("alike/part", line + "\nc2@hull\t8\n");

    assertThat(compare("sum", new Against.Folder("alike", file.getParent())).findings())
        .extracting(Finding::id)
        .containsExactly("versions-differ");
  }

  @Test
  void aHiddenFolderOfRecordsCountsAndAnotherProgramsBookkeepingDoesNot() throws IOException {
    project.write("hidden/part", "c1@york\t7\nc2@hull\t8\n");
    project.write("hidden/_committed_17", "{}");
    Against folder = new Against.Folder("hidden", project.path("hidden"));
    assertThat(compare("sum", folder).findings()).isEmpty();

    project.write("hidden/_rejected/bad.txt", "3,c3,x\n");
    assertThat(compare("sum", folder).failed()).isTrue();
    assertThat(compiled.shown()).contains("_rejected: 1 line missing");

    project.write("hidden/part", "c1@york\t7\n");
    project.write("hidden/_rejected/bad.txt", "c2@hull\t8\n");
    assertThat(compare("sum", folder).failed()).isTrue();
  }

  @Test
  void aPrintedResultCountsHoweverManyLinesFollowIt() throws IOException {
    project.write("src/test/hadoop/prints/input/words.txt", "fig\n");
    Against itself = compiled.revision("itself", compiled.classPath());
    Against other = versionWith("total", "8");

    assertThat(
            compiled
                .jobs("prints")
                .verdicts(new CompareGoal(() -> itself, List.of()))
                .get(0)
                .findings())
        .isEmpty();
    compiled.jobs("prints").verdicts(new CompareGoal(() -> other, List.of()));
    assertThat(compiled.shown()).contains("- total 8", "+ total 7");
  }

  @Test
  void theSameRecordsInOtherFilesFailAndAreCalledThat() throws IOException {

    assertThat(compare("sum", versionWith("mapreduce.job.reduces", "2")).failed()).isTrue();
    assertThat(compiled.shown()).contains("The records are the same.");
  }

  @Test
  void recordsBesideTheOutputAreComparedToo() throws IOException {
    assertThat(compare("beside", compiled.revision("itself", compiled.classPath())).failed())
        .isFalse();
    assertThat(compare("beside", versionWith("from", "1")).findings())
        .extracting(Finding::id)
        .contains("versions-differ");
  }

  @Test
  void aDifferenceInAChainIsShrunkWhereItStartsAndAFailureThereIsNamed() throws IOException {
    Against changed = versionWith("mapreduce.output.textoutputformat.separator", ",");
    compiled.jobs("words").verdicts(new CompareGoal(() -> changed, List.of()));
    assertThat(compiled.shown()).contains("hadoop:shrink -Dhadoop.job=totals/differs");

    Against broken = versionWith("mapreduce.job.inputformat.class", "Missing");
    compiled.jobs("words").verdicts(new CompareGoal(() -> broken, List.of()));
    assertThat(compiled.shown())
        .contains("[not-compared] The job reads the output of totals, which wrote no output");
  }

  @Test
  void aJobThatWritesElsewhereRunsOnceAndIsRefused() throws IOException {
    assertThat(compare("exports", compiled.revision("itself", compiled.classPath())).findings())
        .extracting(Finding::id)
        .containsExactly("not-compared");
    assertThat(project.path("exports").toFile().list()).hasSize(1);
  }

  private static Against versionWith(String property, String value) throws IOException {
    Path site =
        project.write(
            property + "/mapred-site.xml",
            "<configuration><property><name>%s</name><value>%s</value></property></configuration>"
                .formatted(property, value));
    return compiled.revision("the other", compiled.classPath().behind(site.getParent()));
  }

  private static Verdict compare(String job, Against against) throws IOException {
    return compiled
        .jobs(job)
        .input("data")
        .verdicts(new CompareGoal(() -> against, List.of("-Dhadoop.against=" + against.name())))
        .get(0);
  }
}
