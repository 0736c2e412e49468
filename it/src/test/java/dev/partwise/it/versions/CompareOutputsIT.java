package dev.partwise.it.versions;

import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.check.Checker;
import dev.partwise.check.Verdict;
import dev.partwise.goal.CompareGoal;
import dev.partwise.it.harness.CompiledProject;
import dev.partwise.it.harness.Project;
import dev.partwise.model.Against;
import dev.partwise.model.Finding;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Outputs that look alike and differ fail, and a folder is held to its lines alone. */
class CompareOutputsIT {
  private static Project project;
  private static CompiledProject compiled;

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
    project.write("data/orders.csv", "1,c1,7\n2,c2,8\nc1,york\nc2,hull\n");
    compiled = new CompiledProject(project);
  }

  @AfterAll
  static void close() throws IOException {
    compiled.close();
  }

  @ParameterizedTest
  @MethodSource("dev.partwise.it.versions.ShrinkIT#jobs")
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
        .contains("0 only here, 0 only there, 1 changed", "-Dhadoop.match=");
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
  void theSameRecordsInOtherFilesFailAndAreCalledThat() throws IOException {
    Path site =
        project.write(
            "site/mapred-site.xml",
            "<configuration><property><name>mapreduce.job.reduces</name><value>2</value></property></configuration>");

    assertThat(
            compare(
                    "sum",
                    new Against.Revision("two", compiled.classPath().behind(site.getParent())))
                .failed())
        .isTrue();
    assertThat(compiled.shown()).contains("The records are the same.");
  }

  @Test
  void aJobThatWritesElsewhereRunsOnceAndIsRefused() throws IOException {
    assertThat(compare("exports", new Against.Revision("itself", compiled.classPath())).findings())
        .extracting(Finding::id)
        .containsExactly("not-compared");
    assertThat(project.path("exports").toFile().list()).hasSize(1);
  }

  private static Verdict compare(String job, Against against) throws IOException {
    return compiled
        .run(
            new CompareGoal(() -> against, List.of("-Dhadoop.against=" + against.name())),
            compiled.engine(Checker.Purpose.COMPARE, job, project.path("data"), Map.of()))
        .get(0);
  }
}
