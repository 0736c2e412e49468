package dev.partwise.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.protocol.WorkerFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WorkerFolderRegistryTest {
  @Test
  void aFolderThatItsWorkerHadBegunToDeleteIsRemoved(@TempDir Path notes) throws IOException {
    WorkerFolderRegistry registry = new WorkerFolderRegistry(notes);
    WorkerFolder folder = registry.create();
    Files.move(folder.path(), folder.abandoned());

    registry.removeLeftovers();

    assertThat(folder.abandoned()).doesNotExist();
    assertThat(notes).isEmptyDirectory();
  }
}
