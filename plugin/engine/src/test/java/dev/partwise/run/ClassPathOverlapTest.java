package dev.partwise.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.job.ClassPath;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClassPathOverlapTest {
  @TempDir private Path jar;
  @TempDir private Path hadoop;

  @ParameterizedTest
  @CsvSource({
    "org/apache/hadoop/io/Text.class, true, one of Hadoop's classes",
    "core-default.xml, true, one of Hadoop's classes",
    "net/jpountz/lz4/LZ4Factory.class, false, LZ4 codec"
  })
  void someFilesInTheJarKeepAllJobsFromSharing(String file, boolean hadoopHasIt, String reason)
      throws IOException {
    assertThat(obstacleWith(file, hadoopHasIt).orElseThrow()).contains(reason);
  }

  @ParameterizedTest
  @CsvSource({
    "org/apache/avro/Schema.class, true",
    "org/slf4j/Logger.class, true",
    "org/apache/parquet/hadoop/ParquetFileReader.class, false",
    "shop-default.xml, false"
  })
  void aLibraryDoesNotEvenIfHadoopHasItToo(String file, boolean hadoopHasIt) throws IOException {
    assertThat(obstacleWith(file, hadoopHasIt)).isEmpty();
  }

  private Optional<String> obstacleWith(String file, boolean hadoopHasIt) throws IOException {
    for (Path entry : hadoopHasIt ? List.of(jar, hadoop) : List.of(jar)) {
      Files.createDirectories(entry.resolve(file).getParent());
      Files.createFile(entry.resolve(file));
    }
    List<Path> shipped = List.of(jar);
    try (ClassPathOverlap overlap =
        new ClassPathOverlap(
            new ClassPath(
                List.of(hadoop, jar),
                List.of(hadoop),
                shipped,
                List.of(),
                shipped,
                shipped,
                Map.of()))) {
      return overlap.obstacle();
    }
  }
}
