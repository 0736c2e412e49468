package dev.partwise.worker.sandbox.guard;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.partwise.protocol.Observation;
import dev.partwise.protocol.RunConditions;
import dev.partwise.worker.hook.Contexts;
import dev.partwise.worker.hook.RunContext;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OwnedPathsTest {

  private Path root;
  private Path foreign;
  private RunContext run;
  private OwnedPaths paths;

  @BeforeEach
  void startRun(@TempDir Path folder) throws IOException {
    root = folder.toRealPath();
    foreign = write("data/a.txt");
    run = Contexts.of(root, RunConditions.PLAIN);
    paths = new OwnedPaths(run);
  }

  @Test
  void whatWasThereBeforeIsNeitherRemovedNorWrittenTo() throws IOException {
    Path link = Files.createSymbolicLink(write("output/part").resolveSibling("link"), foreign);

    assertThatThrownBy(() -> paths.checkRemoval(foreign.getParent()))
        .hasMessageContaining("did not make");
    assertThatThrownBy(() -> paths.checkReplacement(foreign)).hasMessageContaining("a.txt");
    assertThatThrownBy(() -> paths.checkOverwrite(link)).hasMessageContaining("a.txt");
    assertThatThrownBy(() -> paths.checkRemoval(foreign.resolveSibling(".a.txt.crc")))
        .hasMessageContaining("a.txt");
    assertThat(run.observations().all())
        .hasOnlyElementsOfType(Observation.ForeignDelete.class)
        .hasSize(2);
  }

  @Test
  void theOutputALinkInItAndTheWorkersFolderAreTheDriversOwn() throws IOException {
    paths.checkOverwrite(write("output/part"));
    paths.checkRemoval(Files.createSymbolicLink(root.resolve("output/link"), foreign));
    paths.checkRemoval(write("worker/tmp/step"));
    paths.checkRemoval(root.resolve("absent"));

    assertThat(run.observations().all()).isEmpty();
  }

  @Test
  void whatTheDriverMadeElsewhereIsItsOwnAndIsNoted() throws IOException {
    Path step = write("data/step/part");
    paths.noteCreated(step.getParent());
    paths.checkOverwrite(step);

    assertThat(paths.leftOutside())
        .containsExactly(new Observation.WroteOutside("wrote " + step.getParent()));
  }

  @Test
  void anAllowanceLiftsTheRefusal() throws IOException {
    RunContext allowing = Contexts.of(root, RunConditions.PLAIN, "foreign-delete");
    OwnedPaths allowed = new OwnedPaths(allowing);
    allowed.checkRemoval(foreign);
    assertThat(allowed.leftOutside())
        .containsExactly(new Observation.WroteOutside("wrote " + foreign));
  }

  private Path write(String name) throws IOException {
    Files.createDirectories(root.resolve(name).getParent());
    return Files.writeString(root.resolve(name), "text\n");
  }
}
