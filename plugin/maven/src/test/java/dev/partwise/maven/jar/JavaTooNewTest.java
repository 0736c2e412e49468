package dev.partwise.maven.jar;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import org.apache.maven.artifact.DefaultArtifact;
import org.apache.maven.project.MavenProject;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JavaTooNewTest {
  @TempDir private Path root;

  @ParameterizedTest
  @CsvSource({"2.10.2, 8", "3.2.4, 8", "3.4.3, 11", "3.5.0, 17", "3.10.0, 17", "4.0.0, 17"})
  void classesAreHeldToTheJavaOfTheServers(String hadoop, int newest) throws IOException {
    assertThat(JavaTooNew.find(module(hadoop, newest))).isEmpty();
    assertThat(JavaTooNew.find(module(hadoop, newest + 1)).orElseThrow().toString())
        .contains("for Java " + (newest + 1), "Set maven.compiler.release to " + newest);
  }

  private MavenProject module(String hadoop, int java) throws IOException {
    Path classes = Files.createTempDirectory(root, "classes");
    Files.write(
        classes.resolve("Job.class"),
        ByteBuffer.allocate(8).putInt(0xCAFEBABE).putInt(44 + java).array());
    MavenProject project = new MavenProject();
    project.getBuild().setOutputDirectory(classes.toString());
    project.setArtifacts(
        Set.of(
            new DefaultArtifact(
                "org.apache.hadoop", "hadoop-common", hadoop, "provided", "jar", "", null)));
    return project;
  }
}
