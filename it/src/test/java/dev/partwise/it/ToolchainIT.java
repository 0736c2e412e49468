package dev.partwise.it;

import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.it.harness.Build;
import dev.partwise.it.harness.Project;
import java.io.IOException;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/**
 * Tests JDK toolchains, using a fake toolchain whose {@code java} is a script that marks the JVMs
 * it starts.
 */
@EnabledOnOs({OS.LINUX, OS.MAC})
class ToolchainIT {
  private static Project project;

  @BeforeAll
  static void installJdk() throws IOException {
    project = Project.copyOf("options", "toolchain");
    project.mvn("compile").expectSuccess();
    String script =
        "#!/bin/sh\nexec '%s/bin/java' -Dprobe=toolchain \"$@\"\n".formatted(Versions.THIS_JDK);
    assertThat(project.write("jdk/bin/java", script).toFile().setExecutable(true)).isTrue();
    project.write(
        "toolchains.xml",
        """
        <toolchains><toolchain>
          <type>jdk</type>
          <provides><vendor>acme</vendor></provides>
          <configuration><jdkHome>%s</jdkHome></configuration>
        </toolchain></toolchains>
        """
            .formatted(project.path("jdk")));
  }

  @Test
  void theBuildsToolchainRunsTheJobs() throws IOException {
    project.write("jdk/release", "JAVA_VERSION=\"17.0.1\"\n");
    verifyProbe().job("probe").expectFailure("unchecked");
    assertThat(Probes.facts(project, "probe")).containsEntry("system", "toolchain");
  }

  @Test
  void oneThatIsTooOldIsRefused() throws IOException {
    project.write("jdk/release", "JAVA_VERSION=\"1.8.0_402\"\n");
    verifyProbe().expectRefusal("JDK 17 or newer", "<jdkToolchain>");
  }

  private static Build verifyProbe() throws IOException {
    return project.mvn(
        "-Ptoolchain",
        "--toolchains=toolchains.xml",
        "toolchains:toolchain",
        "hadoop:verify",
        "-Dhadoop.job=probe");
  }
}
