package dev.partwise.it.rehearse;

import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.it.harness.Build;
import dev.partwise.it.harness.CompiledProject;
import dev.partwise.it.harness.Project;
import java.io.IOException;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Checks that a rehearsal reports binary files as unchanged only if it could really compare them.
 */
class BinaryFilesIT {
  private static final String CONDITIONS = "splits,value-order,reducers,retries,container";

  private static Project project;
  @AutoClose private static CompiledProject compiled;
  private static Build build;

  @BeforeAll
  static void rehearse() throws IOException {
    project = Project.copyOf("binary", "binary-rehearsed");
    compiled = new CompiledProject(project);
    build = compiled.allJobs().rehearse(CONDITIONS).expectFailure();
  }

  @Test
  void whatATextFormatWroteIsText() {
    build.job("nul-bytes [value-order]").expectFailure("value-order", "a→one", "a→two");
  }

  @ParameterizedTest
  @ValueSource(strings = {"own-format", "own-format-named", "own-drained"})
  void aFormatThatCannotBeDecodedIsComparedByTheRecordsThatItGets(String job) {
    build.job(job + " [splits]").expectFailure("splits", "as handed to its writer", "missing (-)");
    assertThat(Table.of(build).where(job, "DIFFERS")).containsExactly("splits");
  }

  @Test
  void anyOtherFileIsComparedByItsBytesOrNamed() {
    build.job("side-steady").expectClean();
    build.job("side-changing").expectWarning("not-compared", "stats.bin");
    build.job("side-alone").expectFailure("unchecked", "stats.bin");
  }

  @Test
  void theTwinsPassEvenOnWarnings() throws IOException {
    Build twins = compiled.jobs("nul-*,own-*").twins().failOnWarning().rehearse(CONDITIONS);

    assertThat(Table.of(twins.expectSuccess()).where("own-format", "same"))
        .contains("splits", "reducers", "retries");
    assertThat(project.path("target/hadoop/own-format/rehearsal")).isEmptyDirectory();
  }
}
