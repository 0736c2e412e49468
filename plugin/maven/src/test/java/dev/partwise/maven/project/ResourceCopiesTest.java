package dev.partwise.maven.project;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.maven.model.Resource;
import org.apache.maven.project.MavenProject;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ResourceCopiesTest {
  @ParameterizedTest
  @CsvSource({
    "main/a/gone.txt, classes/a/gone.txt",
    "conf/kept.txt, classes/etc/kept.txt",
    "test/kept.txt, test-classes/kept.txt",
    "prod/kept.txt, ''",
    "no-resources/gone.txt, ''"
  })
  void aCopyIsLeftUnlessAnotherResourceHasItsPlace(String deleted, String copy, @TempDir Path base)
      throws IOException {
    MavenProject project = new MavenProject();
    project.setFile(base.resolve("pom.xml").toFile());
    project.getBuild().setOutputDirectory(base.resolve("classes").toString());
    project.getBuild().setTestOutputDirectory(base.resolve("test-classes").toString());
    project.addResource(resource("main", ""));
    project.addResource(resource("prod", "."));
    project.addResource(resource("conf", "etc"));
    project.addTestResource(resource("test", ""));
    Files.createFile(Files.createDirectory(base.resolve("main")).resolve("kept.txt"));

    assertThat(new ResourceCopies(project).leftBy(base.resolve(deleted)))
        .isEqualTo(copy.isEmpty() ? List.of() : List.of(base.resolve(copy)));
  }

  private static Resource resource(String folder, String targetPath) {
    Resource resource = new Resource();
    resource.setDirectory(folder);
    resource.setTargetPath(targetPath);
    return resource;
  }
}
