package dev.partwise.it;

import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.it.harness.Build;
import dev.partwise.it.harness.Project;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Tests the substitutes for winutils.exe and hadoop.dll, which Hadoop would otherwise need on
 * Windows.
 */
class NoWinutilsIT {
  private static final String JOBS = "-Dhadoop.job=old-api,chained,cache-*,total-order,hard-coded";

  private static Project project;

  @BeforeAll
  static void copy() throws IOException {
    project = Project.copyOf("wild", "no-winutils");
  }

  @Test
  void jobsNeedNoExternalProgram(@TempDir Path empty) throws IOException {
    Build build = project.mvn("compile", "hadoop:verify", JOBS, "-DworkerPath=" + empty);
    assertThat(build.expectSuccess().jobs()).hasSize(6);
  }

  @Test
  @Tag("slow")
  void jobsNeedNoNativeLibraryWhereHadoopBelievesItIsOnWindows() throws IOException {
    Build build =
        project.mvn("compile", "hadoop:verify", JOBS, "-DargLine=-Dos.name=\"Windows 10\"");
    assertThat(build.expectSuccess().jobs()).hasSize(6);
  }
}
