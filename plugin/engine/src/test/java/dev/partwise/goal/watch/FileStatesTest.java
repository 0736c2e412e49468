package dev.partwise.goal.watch;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FileStatesTest {
  @TempDir private Path root;
  private Path source;
  private FileStates before;

  @BeforeEach
  void lookOnce() throws IOException {
    source = Files.writeString(root.resolve("Job.java"), "class A {}");
    before = FileStates.NONE.next(List.of(root, root.resolve("missing")));
  }

  @Test
  void newChangedAndDeletedFilesCount() throws IOException {
    Path added =
        Files.writeString(Files.createDirectory(root.resolve("input")).resolve(".hidden"), "");
    Files.writeString(source, "class B {}");
    Files.setLastModifiedTime(source, FileTime.fromMillis(0));
    assertThat(changes()).containsExactlyInAnyOrder(source, added);

    Files.delete(source);
    assertThat(changes()).containsExactlyInAnyOrder(source, added);
  }

  @Test
  void savingTheSameTextDoesNot() throws IOException {
    Files.setLastModifiedTime(Files.writeString(source, "class A {}"), FileTime.fromMillis(0));
    assertThat(changes()).isEmpty();
  }

  @Test
  void aLargeFileGoesByItsTime() throws IOException {
    Files.write(source, new byte[2 << 20]);
    before = before.next(List.of(root));
    Files.setLastModifiedTime(source, FileTime.fromMillis(0));
    assertThat(changes()).containsExactly(source);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        ".Job.java.swp",
        ".Job.java.swx",
        ".#Job.java",
        ".Job.java.kate-swp",
        ".DS_Store",
        ".~lock.sales.csv#"
      })
  void norDoesAnEditorsOwnFile(String name) throws IOException {
    Files.writeString(root.resolve(name), "text");
    assertThat(changes()).isEmpty();
  }

  private Set<Path> changes() throws IOException {
    return before.next(List.of(root)).changedSince(before);
  }
}
