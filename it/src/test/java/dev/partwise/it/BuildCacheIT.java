package dev.partwise.it;

import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.it.harness.Build;
import dev.partwise.it.harness.Project;
import java.io.IOException;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Maven's build cache extension must not skip the jobs after their files have changed. */
@Tag("slow")
class BuildCacheIT {
  private static final String EXPECTED = "src/test/hadoop/words/expected/part-r-00000";
  private static final String INPUT =
      "<maven.build.cache.input.hadoop>src/test/hadoop</maven.build.cache.input.hadoop>";
  private static final String GLOB =
      "<maven.build.cache.input.glob>*</maven.build.cache.input.glob>";
  private static final String EXTENSION =
      "<extensions><extension><groupId>org.apache.maven.extensions</groupId>"
          + "<artifactId>maven-build-cache-extension</artifactId><version>"
          + System.getProperty("it.buildCache", "1.3.0")
          + "</version></extension></extensions>";

  private static final AtomicInteger COUNT = new AtomicInteger();

  private Project project;

  @ParameterizedTest
  @CsvSource({"*, " + INPUT, "*.java, " + INPUT + " " + GLOB})
  void thePrintedPropertiesMakeAChangeCount(String glob, String properties) throws IOException {
    create("<input><global><glob>" + glob + "</glob></global></input>");
    verify().expectRefusal(EXPECTED, "<properties>: " + properties + " -> ");

    set(properties);
    verify().expectSuccess().job("words").expectClean();
    assertThat(verify().expectSuccess().log())
        .contains("Skipping plugin execution (cached): hadoop:verify");

    project.write(EXPECTED, "fig\t2\n");
    assertThat(verify().expectFailure().job("words").failed()).isTrue();
  }

  @Test
  void anExcludeIsNamed() throws IOException {
    create(
        "<input><global><excludes><exclude>" + EXPECTED + "</exclude></excludes></global></input>");
    set(INPUT);
    verify().expectRefusal(EXPECTED, "Remove the exclude");
  }

  @Test
  void theExtensionIsFoundInThePomToo() throws IOException {
    create("");
    project.write(".mvn/extensions.xml", "<extensions/>");
    project.edit("pom.xml", "<build>", "<build>" + EXTENSION);
    verify().expectRefusal(INPUT);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          <input><global><includes><include>src/</include></includes><excludes><exclude glob="*.md"/></excludes></global></input> | | -B
          <executionControl><runAlways><plugins><plugin artifactId="hadoop-maven-plugin"/></plugins></runAlways></executionControl> | | -B
          <configuration><enabled>false</enabled></configuration> | | -B
          <input/> | <maven.build.cache.enabled>false</maven.build.cache.enabled> | -B
          <input/> | <maven.build.cache.skipCache>true</maven.build.cache.skipCache> | -B
          <input/> | | -Dmaven.build.cache.enabled=false
          <input/> | | -Dmaven.build.cache.alwaysRunPlugins=hadoop-maven-plugin
          """)
  void aSoundSetUpPasses(String configuration, String properties, String option)
      throws IOException {
    create(configuration);
    set(properties == null ? "" : properties);
    Build build = verify(option).expectSuccess();
    build.job("words").expectClean();
    assertThat(build.log()).doesNotContain("Cannot tell");
  }

  private void create(String configuration) throws IOException {
    project = Project.empty("build-cache-" + COUNT.incrementAndGet());
    project.write(
        "pom.xml",
        """
        <project>
          <modelVersion>4.0.0</modelVersion>
          <parent><groupId>com.acme</groupId><artifactId>parent</artifactId><version>1</version></parent>
          <artifactId>cached</artifactId>
          <properties></properties>
          <build><plugins><plugin>
            <groupId>dev.partwise</groupId><artifactId>hadoop-maven-plugin</artifactId>
            <configuration><jobs><words><mainClass>com.acme.WordCount</mainClass></words></jobs></configuration>
          </plugin></plugins></build>
        </project>
        """);
    project.write(".mvn/extensions.xml", EXTENSION);
    project.write(
        ".mvn/maven-build-cache-config.xml",
        "<cache xmlns='http://maven.apache.org/BUILD-CACHE-CONFIG/1.0.0'>"
            + configuration
            + "</cache>");
    project.write("src/test/hadoop/words/README.md", "A note");
    project.write("src/test/hadoop/words/input/.DS_Store", "");
    project.write("src/test/hadoop/words/input/words.txt", "fig\n");
    project.write(EXPECTED, "fig\t1\n");
  }

  private void set(String properties) throws IOException {
    project.edit("pom.xml", "</properties>", properties + "</properties>");
  }

  private Build verify(String... options) throws IOException {
    ProcessBuilder maven = project.command(Versions.NEWEST_MAVEN, options);
    maven.command().add("-Dmaven.build.cache.location=" + project.path("cache"));
    maven.command().add("verify");
    return project.run(maven);
  }
}
