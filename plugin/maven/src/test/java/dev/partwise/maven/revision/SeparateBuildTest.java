package dev.partwise.maven.revision;

import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import org.apache.maven.RepositoryUtils;
import org.apache.maven.project.MavenProject;
import org.eclipse.aether.artifact.DefaultArtifact;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SeparateBuildTest {
  @TempDir private Path tree;
  private final MavenProject project = new MavenProject();

  @BeforeEach
  void placeTheModule() {
    project.setArtifactId("jobs");
    project.setFile(tree.resolve("jobs/pom.xml").toFile());
    project.getBuild().setDirectory("target");
    project.getBuild().setOutputDirectory("target/classes");
    project.getBuild().setTestOutputDirectory("target/test-classes");
  }

  @Test
  void sourcesMayLieAnywhereInTheCopyButNotOutsideIt() {
    project.addCompileSourceRoot(tree.resolve("common/java").toString());
    assertThatCode(() -> new SeparateBuild(tree).checkFolders(project)).doesNotThrowAnyException();

    project.getBuild().setOutputDirectory("../../classes");
    assertThatThrownBy(() -> new SeparateBuild(tree).checkFolders(project))
        .hasMessageContaining("jobs uses ../../classes");
  }

  @Test
  void aModuleOfTheRepositoryMustComeFromTheSameBuild() throws IOException {
    Files.writeString(
        Files.createDirectory(tree.resolve("shared")).resolve("pom.xml"),
        "<project><groupId>com.acme</groupId><artifactId>shared</artifactId><version>2</version></project>");
    Path installed = tree.resolveSibling("shared.jar");

    assertThatCode(() -> dependOn("2", tree.resolve("shared/target/classes")))
        .doesNotThrowAnyException();
    assertThatCode(() -> dependOn("1", installed))
        .as("an earlier release")
        .doesNotThrowAnyException();
    assertThatThrownBy(() -> dependOn("2", installed))
        .hasMessageContaining("gets the module shared from the local repository");
  }

  private void dependOn(String version, Path file) throws IOException {
    project.setArtifacts(
        Set.of(
            RepositoryUtils.toArtifact(
                new DefaultArtifact("com.acme:shared:" + version).setFile(file.toFile()))));
    new SeparateBuild(tree).checkDependencies(project);
  }
}
