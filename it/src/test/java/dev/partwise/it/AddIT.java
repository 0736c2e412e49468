package dev.partwise.it;

import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.it.harness.Build;
import dev.partwise.it.harness.Project;
import java.io.IOException;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code hadoop:add} takes a project from a driver to a checked job. */
class AddIT {
  private static final String ADD = Project.goal("add");
  private static final String DRIVER = "-Dhadoop.mainClass=com.acme.WordCount";
  private static final String FLATTEN = "org.codehaus.mojo:flatten-maven-plugin:1.8.0:flatten";

  private static String pom(String artifact, String more) {
    return """
        <project xmlns="http://maven.apache.org/POM/4.0.0">
        \t<modelVersion>4.0.0</modelVersion>
        \t<parent><groupId>com.acme</groupId><artifactId>parent</artifactId><version>1</version></parent>
        \t<artifactId>%s</artifactId>%s
        </project>
        """
        .formatted(artifact, more)
        .replace("\n", "\r\n");
  }

  @Test
  void aProjectGoesFromNothingToAVerifiedJob() throws IOException {
    Project project = Project.empty("adopted");
    project.write("pom.xml", pom("adopted", ""));
    project.write("data/words.txt", "fig fig\n");

    assertThat(project.mvn(ADD).expectSuccess().log()).contains("mvn hadoop:add " + DRIVER);
    assertThat(project.mvn(ADD, DRIVER, "-Dhadoop.input=data/words.txt").expectSuccess().log())
        .contains("mvn hadoop:record -Dhadoop.job=word-count");
    project.mvn("hadoop:record", "verify").expectSuccess().job("word-count").expectClean();

    assertThat(project.read("src/test/hadoop/word-count/expected/part-r-00000"))
        .isEqualTo("fig\t2\n");
    assertThat(project.read(".gitattributes")).isEqualTo("**/src/test/hadoop/** -text\n");
    String edited = project.read("pom.xml");
    assertThat(edited).containsOnlyOnce("<hadoop.rehearse>true</hadoop.rehearse>");
    project.mvn(ADD, DRIVER).expectRefusal("There is a job word-count already");
    assertThat(project.read("pom.xml")).isEqualTo(edited);
  }

  @ParameterizedTest
  @ValueSource(strings = {"-Pjobs", "-P!jobs", FLATTEN})
  @Tag("slow")
  void neitherAProfileNorFlatteningKeepsTheJobFromAPlainBuild(String option) throws IOException {
    Project project = Project.empty("adopted" + option.replaceAll("\\W", "-"));
    String profile =
        """
        <profiles><profile><id>jobs</id><build><plugins><plugin>
          <groupId>dev.partwise</groupId><artifactId>hadoop-maven-plugin</artifactId><version>%s</version>
          <executions><execution><id>in-profile</id><goals><goal>verify</goal></goals></execution></executions>
        </plugin></plugins></build></profile></profiles>"""
            .formatted(System.getProperty("it.version"));
    // The parent POM is the tests' usual one, with this plugin removed.
    project.write(
        "parent/pom.xml",
        project
            .read("../pom.xml")
            .replace("hadoop-maven-plugin", "unused")
            .replace("<version>1<", "<version>2<"));
    project.write(
        "pom.xml",
        pom("adopted", profile)
            .replace(
                "1</version></parent>", "2</version><relativePath>parent</relativePath></parent>"));
    project.write("words.txt", "fig\n");

    project.mvn(option, ADD, DRIVER, "-Dhadoop.input=words.txt").expectSuccess();

    project.write("src/test/hadoop/word-count/expected/part-r-00000", "fig\t1\n");
    Build plain = project.mvn("verify").expectSuccess();
    plain.job("word-count").expectClean();
    assertThat(plain.log()).contains(":verify (in-profile)").doesNotContain("'build.plugins");
  }

  @Test
  @Tag("slow")
  void theDriversModuleGetsTheJobAndTheRootKnowsThePrefix() throws IOException {
    Project root = Project.empty("adopted-modules");
    // The root POM is the tests' usual parent, with this plugin removed.
    root.write(
        "pom.xml",
        root.read("../pom.xml")
            .replaceFirst("(?s)<plugin>\\s*<groupId>dev.partwise.*?</plugin>", "")
            .replace(">parent<", ">root<")
            .replace("/../common", "/../../common")
            .replace("</packaging>", "</packaging><modules><module>jobs</module></modules>"));
    root.write("jobs/pom.xml", pom("jobs", "").replace("<artifactId>parent<", "<artifactId>root<"));
    root.write("words.txt", "fig\n");

    assertThat(root.mvn(ADD).expectSuccess().log()).contains(ADD + " " + DRIVER);
    root.mvn(ADD, DRIVER, "-Dhadoop.input=words.txt", "-Dhadoop.job=figs").expectSuccess();
    root.mvn("hadoop:add", "-Dhadoop.job=figs/quoted", "-Dhadoop.input=words.txt").expectSuccess();
    root.mvn("hadoop:add", DRIVER, "-Dhadoop.job=again", "-Dhadoop.input={output:figs}")
        .expectSuccess();

    assertThat(root.mvn("hadoop:run").expectSuccess().jobs())
        .containsOnlyKeys("jobs:figs", "jobs:figs/quoted", "jobs:again");
    assertThat(root.module("jobs").output("again")).containsEntry("part-r-00000", "fig\t1\t1\n");
    assertThat(root.read("pom.xml")).contains("hadoop-maven-plugin").doesNotContain("<jobs>");
  }
}
