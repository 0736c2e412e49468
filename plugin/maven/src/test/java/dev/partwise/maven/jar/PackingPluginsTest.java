package dev.partwise.maven.jar;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.StringReader;
import org.apache.maven.model.io.xpp3.MavenXpp3Reader;
import org.apache.maven.project.MavenProject;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PackingPluginsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      <plugin><artifactId>maven-assembly-plugin</artifactId></plugin> | true
      <plugin><artifactId>maven-dependency-plugin</artifactId><executions><execution><goals><goal>copy-dependencies</goal></goals></execution></executions></plugin> | true
      <plugin><artifactId>maven-dependency-plugin</artifactId><executions><execution><goals><goal>tree</goal></goals></execution></executions></plugin> | false
      <plugin><artifactId>maven-jar-plugin</artifactId></plugin> | false
      """)
  void aPluginCountsInTheBuildAndInAProfileThatIsNotActive(String plugin, boolean packs)
      throws Exception {
    String build = "<build><plugins>" + plugin + "</plugins></build>";

    assertThat(read(build).mayPack()).isEqualTo(packs);
    assertThat(read("<profiles><profile>" + build + "</profile></profiles>").mayPack())
        .isEqualTo(packs);
  }

  @ParameterizedTest
  @CsvSource({"package, true, true", "package, false, false", "none, true, false"})
  void aParameterOfTheShadePluginCountsOnlyWhereItTakesEffect(
      String phase, boolean value, boolean counts) throws Exception {
    PackingPlugins plugins =
        read(
            "<build><plugins><plugin><artifactId>maven-shade-plugin</artifactId><executions><execution><phase>%s</phase><configuration><minimizeJar>%s</minimizeJar></configuration></execution></executions></plugin></plugins></build>"
                .formatted(phase, value));

    assertThat(plugins.shadesWith("minimizeJar")).isEqualTo(counts);
    assertThat(plugins.shadesWith("relocations")).isFalse();
  }

  private static PackingPlugins read(String xml) throws Exception {
    return new PackingPlugins(
        new MavenProject(
            new MavenXpp3Reader().read(new StringReader("<project>" + xml + "</project>"))));
  }
}
