package dev.partwise.goal.watch;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BackdatedFilesTest {
  private static final FileTime MONDAY = FileTime.from(Instant.parse("2024-01-01T08:00:00.125Z"));
  private static final FileTime FRIDAY = FileTime.from(Instant.parse("2024-01-05T08:00:00Z"));

  @TempDir private Path target;
  private Path dates;
  private Path first;
  private Path second;

  @BeforeEach
  void write() throws IOException {
    dates = target.resolve("dates");
    first = Files.setLastModifiedTime(Files.createFile(target.resolve("a = b.txt")), MONDAY);
    second = Files.setLastModifiedTime(Files.createFile(target.resolve("Job.class")), FRIDAY);
  }

  @Test
  void aFileThatIsWrittenOrDeletedMeanwhileStaysSo() throws IOException {
    try (BackdatedFiles files = new BackdatedFiles(dates)) {
      files.backdate(List.of(first, second));
      Files.writeString(first, "new");
      Files.delete(second);
    }
    assertThat(Files.getLastModifiedTime(first)).isGreaterThan(FRIDAY);
    assertThat(target.toFile().list()).containsExactly("a = b.txt");
  }

  @Test
  void theNextWatchRestoresWhatAKilledOneHasLeft() throws IOException {
    try (BackdatedFiles killed = new BackdatedFiles(dates)) {
      killed.backdate(List.of(first, second));
      assertThat(Files.getLastModifiedTime(second)).isLessThan(MONDAY);

      new BackdatedFiles(dates).close();

      assertThat(Files.getLastModifiedTime(first)).isEqualTo(MONDAY);
      assertThat(Files.getLastModifiedTime(second)).isEqualTo(FRIDAY);
    }
  }
}
