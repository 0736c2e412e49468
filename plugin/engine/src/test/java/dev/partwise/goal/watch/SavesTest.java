package dev.partwise.goal.watch;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SavesTest {
  @TempDir private Path sources;

  @ParameterizedTest
  @ValueSource(
      strings = {"4913", "Job.java~", "#Job.java#", "Job.java___jb_tmp___", "Job.java.tmp"})
  void anEditorsDraftCountsOnlyWhereAJobWouldReadIt(String name) throws IOException {
    assertThat(noticedOf(name)).containsExactly(sources.resolve("input").resolve(name));
  }

  @Test
  void aTemporaryFileMayBeASampleOrAResource() throws IOException {
    assertThat(noticedOf("b.tmp"))
        .containsExactlyInAnyOrder(sources.resolve("input/b.tmp"), sources.resolve("b.tmp"));
  }

  /** Writes a file of this name among the sources, and one in a job's input. */
  private Set<Path> noticedOf(String name) throws IOException {
    Path input = Files.createDirectory(sources.resolve("input"));
    try (Saves saves = new Saves(changed -> {})) {
      // Its thread reports nothing while this one holds the lock.
      synchronized (saves) {
        saves.add(List.of(sources));
        saves.addData(List.of(input));
        Files.writeString(sources.resolve(name), "text");
        Files.writeString(input.resolve(name), "text");
        return saves.unreported();
      }
    }
  }
}
