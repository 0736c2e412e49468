package dev.partwise.it.rehearse;

import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.it.harness.Build;
import dev.partwise.it.harness.CompiledProject;
import dev.partwise.it.harness.Jobs;
import dev.partwise.it.harness.Project;
import java.io.IOException;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Checks that a difference is blamed on the cause that the runs show, and that object reuse bugs
 * are blamed on {@code fresh-objects}.
 */
class CausesIT {

  @AutoClose private static CompiledProject compiled;
  private static Build faulty;

  @BeforeAll
  static void rehearse() throws IOException {
    compiled = new CompiledProject(Project.copyOf("records", "rehearse-causes"));
    faulty = jobs().rehearse().expectFailure();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "median | fresh-objects | + 1  a→5",
        "best-key | fresh-objects | + 1  a→15",
        "bytes | fresh-objects | + 2  short→1",
        "old-api | fresh-objects | + 1  a→[1, 5, 9]",
        "median | value-order | for the same reason as under [fresh-objects]",
        "running-total | reducers | What changed: each reducer saw only some of the keys",
        "reader | splits | Likely cause: the mappers read",
        "merged-keys | value-order | Orders$ByName.compare ignores amount"
      })
  void theCauseIsNamed(String job, String condition, String words) {
    faulty.job("rehearse-" + job + " [" + condition + "]").expectFailure(condition, words);
  }

  @ParameterizedTest
  @CsvSource({"charset, - 1  è→1", "zone, + 1  1970-01-01 13→4"})
  void theEnvironmentOnlyWarns(String job, String words) {
    faulty.job("rehearse-" + job + " [environment]").expectWarning("environment", words);
    assertThat(Table.of(faulty).where("rehearse-" + job, "DIFFERS")).containsExactly("environment");
  }

  @Test
  void theTwinsPassEvenOnWarnings() throws IOException {
    jobs().twins().failOnWarning().rehearse().expectSuccess();
  }

  private static Jobs jobs() {
    return compiled.jobs("rehearse-*").argLine("-Dfile.encoding=UTF-8");
  }
}
