package dev.partwise.goal.shrink;

import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.job.Layout;
import dev.partwise.protocol.wording.Words;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Ctrl-C runs the JVM's shutdown hooks, so this test starts a JVM that exits in the middle of a
 * shrink.
 */
class BestSoFarTest {
  @TempDir private Path base;

  @Test
  void anInterruptSavesTheSmallestInputSoFar() throws Exception {
    Path log = base.resolve("log");
    Process jvm =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                System.getProperty("java.class.path"),
                Interrupted.class.getName(),
                base.toString())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile())
            .start();

    assertThat(jvm.waitFor()).isEqualTo(130);
    assertThat(log).content().contains("Wrote the smallest input so far, 1 line,");
    assertThat(base.resolve("src/test/hadoop/sum/cases/odd/input/a.txt")).hasContent("b");
  }

  static final class Interrupted {
    public static void main(String[] args) throws IOException {
      Path base = Path.of(args[0]);
      NewSample sample = new NewSample(new Layout(base, base.resolve("target")), "sum/odd", false);
      NextCommands commands =
          new NextCommands(
              sample,
              List.of("sum"),
              new ShrinkOptions(null, null, null, Duration.ofSeconds(1), List.of()));
      BestSoFar best = new BestSoFar(sample, commands, base.resolve("best"), System.out::println);
      for (List<String> lines : List.of(List.of("a", "b"), List.of("b"))) {
        Path part = Files.createDirectory(base.resolve("part"));
        Files.write(part.resolve("a.txt"), lines);
        best.replaceWith(part, Words.count(lines.size(), "line"));
      }
      System.exit(130);
    }
  }
}
