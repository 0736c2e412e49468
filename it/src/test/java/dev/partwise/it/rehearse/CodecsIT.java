package dev.partwise.it.rehearse;

import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.it.harness.Build;
import dev.partwise.it.harness.Project;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

/**
 * Checks that sharing a JVM changes no verdict on a job whose codec is called by Hadoop's
 * libraries.
 */
class CodecsIT {
  @Test
  void aCodecInTheShadedJarWorks() throws IOException {
    Build build = copy("shaded").mvn("verify", "-Pshade").expectSuccess();

    for (String job : List.of("zstandard", "xz")) {
      build.job(job).expectClean();
      assertThat(build.job(job + " [packaged]").text()).contains("after Hadoop's libraries");
    }
  }

  @Test
  void aCodecThatIsNotShippedIsNamed() throws IOException {
    Build build = copy("thin").mvn("verify", "-Dhadoop.job=xz");

    assertThat(build.job("xz").text()).contains("[library-not-shipped]", "org.tukaani:xz");
  }

  private static Project copy(String name) throws IOException {
    Project project = Project.copyOf("codecs", "codecs-" + name);
    for (String job : List.of("zstandard", "xz")) {
      project.write("src/test/hadoop/" + job + "/input/words.txt", "fig\nlime\n");
    }
    return project;
  }
}
