package dev.partwise.maven.project;

import static dev.partwise.maven.project.SampleProject.job;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.artifact.DefaultArtifact;
import org.apache.maven.artifact.handler.DefaultArtifactHandler;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RawConfigurationTest extends WithSampleProject {
  private SampleProject beside(String parameters) {
    return project.configuration(parameters + "<jobs>" + job("words", "") + "</jobs>");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          <failOnWarnings>true</failOnWarnings> | <failOnWarnings> is not known. Did you mean failOnWarning?
          <failOnWarning>ture</failOnWarning>   | <failOnWarning> must be true or false, not "ture"
          <skip>yes</skip>                      | <skip> must be true or false
          <jobs/>                               | <jobs> is given twice
          <project>x</project>                  | <project> is not known
          """)
  void whatMavenWouldLetPassIsRefused(String parameters, String message) {
    assertThat(beside(parameters).refusal()).startsWith("<configuration>" + message);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<verbose>TRUE</verbose>",
        "<skip>${late}</skip>",
        "<skipITs>false</skipITs>",
        "<argLine/>"
      })
  void anyGoalsParameterAndAnExpressionPass(String parameters) throws IOException {
    assertThat(beside(parameters).ids()).containsExactly("words");
  }

  @Test
  void aSwitchOnTheCommandLineIsCheckedToo() {
    assertThat(project.refusal("hadoop.failOnWarning=1"))
        .isEqualTo("hadoop.failOnWarning must be true or false, not \"1\".");
  }

  @ParameterizedTest
  @CsvSource({
    "hadoop.jobs, hadoop.job",
    "hadoop.mainclass, hadoop.mainClass",
    "hadoop.ouput, hadoop.output",
    "hadoop.inptu, hadoop.input",
    "hadop.input, hadoop.input",
    "hadoop.properties.a.b, hadoop.property.a.b"
  })
  void aMisspeltPropertyIsRefused(String typed, String meant) {
    assertThat(project.refusal(typed + "=x")).contains("Did you mean -D" + meant + "?");
  }

  @Test
  void theUsersOwnPropertiesPass() throws IOException {
    assertThat(
            beside("")
                .ids(
                    "hadoop.version=3.3.6",
                    "hadoop.home.dir=/opt",
                    "hadoop.property.job=x",
                    "hadoop.job=words"))
        .containsExactly("words");
  }

  @Test
  void aNearMissPassesIfThePomDefinesOrUsesIt() throws IOException {
    project.model.addProperty("hadoop.inputs", "a");
    project.model.setDescription("${hadoop.outputs}");

    assertThat(beside("").ids("hadoop.inputs=b", "hadoop.outputs=c")).containsExactly("words");
  }

  @Test
  void aNearMissPassesIfHadoopKnowsIt() throws Exception {
    assertThat(beside("").refusal("hadoop.home=/opt")).contains("-Dhadoop.mode");
    Artifact common =
        new DefaultArtifact(
            "org.apache.hadoop",
            "hadoop-common",
            "3",
            "provided",
            "jar",
            "",
            new DefaultArtifactHandler("jar"));
    common.setFile(project.path("hadoop-common.jar").toFile());
    try (ZipOutputStream jar =
        new ZipOutputStream(Files.newOutputStream(common.getFile().toPath()))) {
      jar.putNextEntry(new ZipEntry("core-default.xml"));
      jar.write("<name>hadoop.home</name><name>hadoop.jobs.max</name>".getBytes(UTF_8));
    }
    project.artifacts.add(common);

    assertThat(project.ids("hadoop.home=/opt")).containsExactly("words");
    assertThat(project.refusal("hadoop.jobs=words")).contains("-Dhadoop.job?");
  }

  @Test
  void aBuildWithoutJobsIsRefused() {
    assertThat(project.configuration("").refusal()).startsWith("No job is declared.");
    assertThat(project.configuration("<jobs/>").refusal()).startsWith("No job is declared.");
  }
}
