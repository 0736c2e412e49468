package dev.partwise.it;

import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.it.harness.Build;
import dev.partwise.it.harness.Project;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Checks that configuration mistakes which Maven would ignore are rejected. Each mistake is in its
 * own module of one build.
 */
class BadConfigurationIT {
  private static final String MAIN = "<mainClass>com.acme.WordCount</mainClass>";
  private static final String SOUND = MAIN + "<input>pom.xml</input>";

  private static Build build;

  /**
   * One mistake: its module's name, the XML of its job, and words that the error message must
   * contain.
   */
  record Mistake(String module, String job, String... words) {
    @Override
    public String toString() {
      return module;
    }
  }

  static List<Mistake> mistakes() {
    return List.of(
        new Mistake(
            "misspelt",
            SOUND + "<expect><totalLnes>1</totalLnes></expect>",
            "<totalLnes>",
            "totalLines"),
        new Mistake("repeated", SOUND + MAIN, "<mainClass>", "twice"),
        new Mistake(
            "boolean",
            SOUND + "<expect><keysInOneFile>ture</keysInOneFile></expect>",
            "<keysInOneFile>",
            "ture"),
        new Mistake(
            "range",
            SOUND + "<expect><totalLines>4..2</totalLines></expect>",
            "<totalLines>",
            "4..2"),
        new Mistake("regex", SOUND + "<expect><failure>(</failure></expect>", "<failure>"),
        new Mistake(
            "glob",
            SOUND + "<expect><files><file><path>{a</path></file></files></expect>",
            "<path>",
            "{a"),
        new Mistake("placeholder", SOUND + "<args><arg>{ouput}</arg></args>", "{ouput}"),
        new Mistake(
            "trimmed",
            SOUND + "<properties><separator> </separator></properties>",
            "<separator>",
            "xml:space"),
        new Mistake("no-sample", MAIN, "src/test/hadoop/counts/input"),
        new Mistake("no-input", MAIN + "<input>absent.txt</input>", "absent.txt"));
  }

  @BeforeAll
  static void buildAll() throws IOException {
    Project project = Project.empty("bad-configuration");
    StringBuilder modules = new StringBuilder();
    for (Mistake mistake : mistakes()) {
      String plugin = "<configuration>" + jobs(mistake.job()) + "</configuration>";
      project.write(mistake.module() + "/pom.xml", pom(mistake.module(), "../..", "", plugin));
      modules.append("<module>").append(mistake.module()).append("</module>");
    }
    String aggregator = "<packaging>pom</packaging><modules>" + modules + "</modules>";
    project.write("pom.xml", pom("all", "..", aggregator, ""));
    build = project.mvn("--fail-at-end", "hadoop:verify", "-DnoHadoop");
  }

  @ParameterizedTest
  @MethodSource("mistakes")
  void isRefusedWithItsJobAndElement(Mistake mistake) {
    String module = "on project " + mistake.module() + ": ";
    build.expectRefusal(module);
    String message = build.log().substring(build.log().indexOf(module)).split("-> \\[Help")[0];
    assertThat(message).contains("counts").contains(mistake.words());
  }

  @Test
  void aBuildThatDeclaresNoJobFails() throws IOException {
    Project project = Project.empty("no-job");
    project.write("pom.xml", pom("no-job", "..", "", ""));
    project.mvn("hadoop:verify", "-DnoHadoop").expectRefusal("No job is declared");
  }

  @Test
  void jobsThatOnlyAnExecutionSeesArePointedOut() throws IOException {
    Project project = Project.empty("hidden-job");
    String execution =
        "<executions><execution><configuration>%s</configuration></execution></executions>";
    project.write("pom.xml", pom("hidden-job", "..", "", execution.formatted(jobs(SOUND))));
    project.mvn("hadoop:verify", "-DnoHadoop").expectRefusal("<execution>");
  }

  private static String jobs(String job) {
    return "<jobs><counts>" + job + "</counts></jobs>";
  }

  private static String pom(String name, String parentPath, String elements, String plugin) {
    return """
        <project>
          <modelVersion>4.0.0</modelVersion>
          <parent>
            <groupId>com.acme</groupId><artifactId>parent</artifactId><version>1</version>
            <relativePath>%s</relativePath>
          </parent>
          <artifactId>%s</artifactId>%s
          <build><plugins><plugin>
            <groupId>dev.partwise</groupId><artifactId>hadoop-maven-plugin</artifactId>%s
          </plugin></plugins></build>
        </project>
        """
        .formatted(parentPath, name, elements, plugin);
  }
}
