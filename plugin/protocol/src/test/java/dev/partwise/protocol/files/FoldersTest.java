package dev.partwise.protocol.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FoldersTest {
  @TempDir private Path root;

  @Test
  void aNewFolderAndThoseAboveItAppearOnlyOnceItIsWhole() throws IOException {
    Folders.createWhole(
        root.resolve("words/input"),
        root,
        folder -> {
          Files.writeString(folder.resolve("a.txt"), "fig\n");
          assertThat(root.resolve("words")).doesNotExist();
        });

    assertThat(root.resolve("words/input/a.txt")).hasContent("fig");
    assertThat(root.toFile().list()).containsOnly("words");
  }
}
