package dev.partwise.worker.sandbox.standin;

import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.worker.driver.log.WorkingFolder;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WrittenPathTest {

  @ParameterizedTest
  @CsvSource({
    "/data/../out, /out, false",
    "hdfs://namenode:9000/out, /out, true",
    "webhdfs://namenode/out, /out, true",
    "s3a://sales/out, /s3a-sales/out, true",
    "s3a://sales:80/out, /s3a-sales_80/out, true"
  })
  void hdfsSharesThePlacesOfTheLocalDiskAndEachBucketHasItsOwn(
      String path, String key, boolean foreign) {
    assertThat(of(path).key()).isEqualTo(Path.of(key).toAbsolutePath());
    assertThat(of(path).foreign()).isEqualTo(foreign);
  }

  @Test
  void aRelativePathLiesInTheWorkingFolderAndIsShownWithoutIt() {
    assertThat(of("data/stop.txt"))
        .isEqualTo(
            new WrittenPath(WorkingFolder.PATH.resolve("data/stop.txt"), "data/stop.txt", false));
  }

  @Test
  void aUserAndAPasswordAreNotShown() {
    assertThat(of("s3a://user:password@sales/out").shown()).isEqualTo("s3a://sales/out");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aWindowsDriveIsAFolderOfItsOwn() {
    assertThat(of("E:/data/in"))
        .isEqualTo(new WrittenPath(Path.of("/e-drive/data/in"), "E:/data/in", true));
    assertThat(DrivePaths.normalizePath("e:\\data\\\\in\\", null, "")).isEqualTo("e:/data/in");
    assertThat(DrivePaths.normalizePath("data\\in", null, "")).isEqualTo("data\\in");
  }

  static WrittenPath of(String path) {
    return WrittenPath.of(new org.apache.hadoop.fs.Path(path));
  }
}
