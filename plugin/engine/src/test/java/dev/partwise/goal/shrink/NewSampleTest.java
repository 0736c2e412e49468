package dev.partwise.goal.shrink;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.partwise.job.Layout;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NewSampleTest {
  @TempDir private Path base;

  @Test
  void aCaseIsStoredOnceAndNeverOverwritten() throws IOException {
    sample("sum/odd").store(filesOf(5), true, Path::toString);

    assertThatThrownBy(() -> sample("sum/odd").store(filesOf(7), true, Path::toString))
        .hasMessageContaining("is not overwritten");
    assertThat(base.resolve("src/test/hadoop/sum/cases/odd/input/a.txt")).hasSize(5);
  }

  @ParameterizedTest
  @ValueSource(strings = {"sum/..", "sum/a b", "sum/.hidden"})
  void aNameThatIsNoPlainFolderIsRefused(String id) {
    assertThatThrownBy(sample(id)::requireFree).hasMessageContaining("The name of a test case");
  }

  @Test
  void muchRealDataThatMayBeNeedlessStaysOutOfTheSources() throws IOException {
    NextCommands commands =
        new NextCommands(
            sample("sum/late"),
            List.of("sum", "top"),
            new ShrinkOptions(null, Pattern.compile("x"), null, Duration.ofSeconds(1), List.of()));

    assertThatThrownBy(
            () -> sample("sum/late").store(filesOf(100_001), false, commands::toContinueFrom))
        .hasMessageContainingAll(
            "too much for a sample", "-Dhadoop.job=sum/late,top", "-Dhadoop.match=x");

    assertThat(base.resolve("src")).doesNotExist();
    assertThat(base.resolve("target/hadoop-shrunk/sum/late/a.txt")).exists();
  }

  private NewSample sample(String id) {
    return new NewSample(new Layout(base, base.resolve("target")), id, false);
  }

  private Path filesOf(int bytes) throws IOException {
    return Files.write(Files.createTempDirectory(base, "lines").resolve("a.txt"), new byte[bytes])
        .getParent();
  }
}
