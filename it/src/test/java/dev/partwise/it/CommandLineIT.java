package dev.partwise.it;

import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.it.harness.Build;
import dev.partwise.it.harness.Project;
import dev.partwise.it.harness.Trees;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CommandLineIT {
  private static Project project;

  @BeforeAll
  static void compile() throws IOException {
    project = Project.copyOf("options", "command-line");
    project.write("other data/a.txt", "fig fig\n");
    project.write("other data/b.txt", "lime\n");
    project.write("other data/c.log", "Ignored\n");
    project.mvn("compile").expectSuccess();
  }

  @Test
  void jobsAreChosenByIdOrPatternAndBringWhatTheyRead() throws IOException {
    Build build = project.mvn("hadoop:run", "-Dhadoop.job=words-again,probe*").expectSuccess();
    assertThat(build.jobs()).containsOnlyKeys("words", "words-again", "probe", "probe-plain");
  }

  @Test
  void anUnknownJobIsRefusedWithTheKnownOnes() throws IOException {
    project.mvn("hadoop:verify", "-Dhadoop.job=wrods").expectRefusal("wrods", "words", "probe");
  }

  @Test
  void otherInputIsReadInPlaceAndAnOutputIsKeptAndNeverReplaced() throws IOException {
    String[] arguments = {
      "hadoop:verify",
      "-Dhadoop.job=words",
      "-Dhadoop.input=other data/*.txt",
      "-Dhadoop.output=kept"
    };
    Map<String, String> counts = Map.of("part-r-00000", "fig\t2\nlime\t1\n");
    assertThat(project.mvn(arguments).expectSuccess().log())
        .contains("This input is not the sample");
    assertThat(Trees.read(project.path("kept"))).isEqualTo(counts);

    project.mvn(arguments).expectRefusal("hadoop.output", "kept", "exists");
    assertThat(Trees.read(project.path("kept"))).isEqualTo(counts);
  }

  @Test
  void rulesForAnyInputStillApplyToOtherInput() throws IOException {
    project
        .mvn("hadoop:verify", "-Dhadoop.job=words", "-Dhadoop.input=other data/c.log")
        .expectFailure()
        .job("words")
        .expectFailure("every-line", "Ignored");
  }

  @Test
  void aMissingInputIsRefused() throws IOException {
    project
        .mvn("hadoop:verify", "-Dhadoop.job=words", "-Dhadoop.input=absent.txt")
        .expectRefusal("absent.txt");
  }

  @Test
  void anInputThatTheDriverIgnoresForAFileThatExistsFailsTheJob() throws IOException {
    project
        .mvn(
            "hadoop:verify",
            "-Dhadoop.job=fixed-paths",
            "-Dhadoop.input=other data",
            "-Dhadoop.args='" + project.path("pom.xml") + "'")
        .expectFailure()
        .job("fixed-paths")
        .expectFailure("override-unused", "hadoop.input", "other data");
  }

  @Test
  void aDriverRunsWithNothingInThePomAndArgumentsQuotedAsInAShell() throws IOException {
    Build build =
        project.mvn(
            "hadoop:run",
            "-Dhadoop.mainClass=com.acme.options.Probe",
            "-Dhadoop.input=other data/a.txt",
            "-Dhadoop.args={input} {output} 'a b' c,d");
    assertThat(build.expectSuccess().jobs()).containsOnlyKeys("adhoc");
    assertThat(Probes.facts(project, "adhoc"))
        .containsEntry("arg2", "<a b>")
        .containsEntry("arg3", "<c,d>");
  }

  @Test
  void verifyFailsAJobThatNothingChecks() throws IOException {
    project
        .mvn("hadoop:verify", "-Dhadoop.job=probe")
        .expectFailure()
        .job("probe")
        .expectFailure("unchecked");
  }

  @Test
  void failuresCanBeReportedWithoutFailingTheBuild() throws IOException {
    Build build = project.mvn("hadoop:verify", "-Dhadoop.job=probe", "-Dmaven.test.failure.ignore");
    build.expectSuccess().job("probe").expectFailure("unchecked");
  }

  @ParameterizedTest
  @ValueSource(strings = {"hadoop.skip", "skipTests", "skipITs", "maven.test.skip"})
  void verifyIsSkippedBy(String flag) throws IOException {
    assertThat(project.mvn("hadoop:verify", "-D" + flag, "-DnoHadoop").expectSuccess().jobs())
        .isEmpty();
  }

  @Test
  void skippingTestsDoesNotSkipARunThatWasAskedFor() throws IOException {
    project.mvn("hadoop:run", "-Dhadoop.job=words", "-DskipTests").job("words").expectClean();
  }

  @Test
  void verifyTypedAfterAnEditRefusesToJudgeTheOldClasses() throws IOException {
    Project edited = Project.copyOf("options", "edited");
    edited.mvn("compile").expectSuccess();
    edited.edit("src/main/java/com/acme/options/Probe.java", "public class", "public final class");

    edited
        .mvn("hadoop:verify", "-Dhadoop.job=words")
        .expectRefusal("Probe.java is newer", "mvn verify", "mvn hadoop:run");
  }

  @Test
  @Tag("slow")
  void bothExecutionsReportAndASampleThatNeitherUsesIsPointedOut() throws IOException {
    Project twice = Project.copyOf("released", "two-executions");
    twice.write("src/test/hadoop/forgotten/input/words.txt", "fig\n");
    String execution =
        "<execution><id>%1$s</id><goals><goal>verify</goal></goals><configuration><job>%1$s</job></configuration></execution>";
    twice.edit(
        "pom.xml",
        "<configuration>",
        "<executions>"
            + execution.formatted("default").replace("<job>default", "<job>text")
            + execution.formatted("gzip")
            + "</executions><configuration>");
    Build build = twice.mvn("verify").expectSuccess();

    assertThat(build.jobs()).containsOnlyKeys("text", "gzip");
    assertThat(build.log())
        .containsPattern("\\[unused-sample] No job uses src.test.hadoop.forgotten")
        .contains("<forgotten><mainClass>")
        .doesNotContainPattern("No job uses \\S+(text|gzip|binary)");
    assertThat(
            twice
                .mvn("hadoop:verify", "-Dhadoop.job=text", "-Dhadoop.failOnWarning")
                .expectFailure()
                .log())
        .contains("failed: [unused-sample]");
  }

  @Test
  void theBuildsLastLineCannotActOnATerminal() throws IOException {
    Build build = project.mvn("hadoop:verify", "-Dhadoop.job=a\u001B[2J");

    build.expectRefusal("hadoop.job=a\\x1B[2J");
    assertThat(build.log()).doesNotContain("\u001B[2J");
  }

  @Test
  void aRunFolderThatThePluginDidNotMakeIsLeftAlone() throws IOException {
    Path notes = project.write("target/hadoop/traces-1/notes.txt", "mine");
    project.mvn("hadoop:verify", "-Dhadoop.job=traces-1").expectRefusal("Partwise did not create");
    assertThat(notes).hasContent("mine");
  }
}
