package dev.partwise.worker.sandbox.standin;

import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.protocol.RunConditions;
import dev.partwise.worker.driver.log.WorkingFolder;
import dev.partwise.worker.hook.Contexts;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StandInsTest {
  @TempDir private Path root;

  @Test
  void anUndeclaredClusterPathLeadsIntoTheRunsFolderAndALocalOneToItself() throws IOException {
    StandIns standIns = declaring(Map.of());
    WrittenPath cluster = WrittenPathTest.of("hdfs://namenode/user/ann/out");
    WrittenPath local = WrittenPathTest.of("/user/ann/out");

    assertThat(standIns.use(cluster)).isEqualTo(StandIns.FOLDER.resolve("user/ann/out"));
    assertThat(standIns.use(local)).isEqualTo(local.key());
    assertThat(standIns.used().values()).containsExactly(cluster);
  }

  @Test
  void theLongestDeclaredPathDecides() throws IOException {
    Path logs = root.resolve("input/logs");
    Path other = root.resolve("other");
    StandIns standIns =
        declaring(Map.of(inRun("data"), logs.toString(), inRun("data/2024"), other.toString()));

    assertThat(standIns.use(WrittenPathTest.of(inRun("data/2023/a.txt"))))
        .isEqualTo(logs.resolve("2023/a.txt"));
    assertThat(standIns.use(WrittenPathTest.of(inRun("data/2024/a.txt"))))
        .isEqualTo(other.resolve("a.txt"));
    assertThat(standIns.used()).isEmpty();
  }

  @Test
  void aDeclarationCoversTheChecksumOfItsFileButNoOtherNeighbour() throws IOException {
    StandIns standIns =
        declaring(Map.of(inRun("stop.txt"), root.resolve("input/stop.txt").toString()));

    assertThat(standIns.isDeclared(WrittenPathTest.of(inRun(".stop.txt.crc")))).isTrue();
    assertThat(standIns.isDeclared(WrittenPathTest.of(inRun("stop.txt.old")))).isFalse();
  }

  @Test
  void aFileIsNamedFromTheInputOrTheOutputThatHoldsIt() throws IOException {
    StandIns standIns = declaring(Map.of());

    assertThat(standIns.nameOf(root.resolve("input/2024/sales.txt"))).isEqualTo("2024/sales.txt");
    assertThat(standIns.nameOf(root.resolve("output/part-r-00000"))).isEqualTo("part-r-00000");
    assertThat(standIns.nameOf(WorkingFolder.PATH.resolve("between/part")))
        .isEqualTo("between/part");
  }

  @Test
  void theInputAndTheOutputCountAsUsedOnceAPathLeadsIntoThem() throws IOException {
    StandIns standIns = declaring(Map.of());

    standIns.use(WrittenPathTest.of(inRun("input/sales.txt")));
    assertThat(standIns.inputUsed()).isTrue();
    assertThat(standIns.outputUsed()).isFalse();

    standIns.use(WrittenPathTest.of(inRun("output")));
    assertThat(standIns.outputUsed()).isTrue();
  }

  /**
   * Returns a path in the run's folder. Declaring any other path would create its parent in the
   * working folder.
   */
  private String inRun(String path) {
    return root.resolve(path).toString();
  }

  private StandIns declaring(Map<String, String> paths) throws IOException {
    return Contexts.started(root, RunConditions.PLAIN, paths).get(StandIns.class);
  }
}
