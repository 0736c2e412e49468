package dev.partwise.worker.sandbox.guard;

import static dev.partwise.worker.sandbox.guard.ForeignDelete.Route.HADOOP;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.partwise.protocol.Observation;
import dev.partwise.protocol.ObservedFault;
import dev.partwise.protocol.RunConditions;
import dev.partwise.worker.hook.Contexts;
import dev.partwise.worker.hook.Reported;
import dev.partwise.worker.hook.RunContext;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ForeignDeleteTest {

  private Path root;
  private Path foreign;
  private RunContext run;
  private OwnedPaths owned;
  private ForeignDelete paths;

  @BeforeEach
  void startRun(@TempDir Path folder) throws IOException {
    root = folder.toRealPath();
    foreign = write("data/a.txt");
    start();
  }

  private void start(String... allowed) throws IOException {
    run = Contexts.of(root, RunConditions.PLAIN, allowed);
    owned = new OwnedPaths(run);
    paths = new ForeignDelete(run, owned, new Services(run.observations()), any -> false);
  }

  @Test
  void whatWasThereBeforeIsNeitherRemovedNorWrittenTo() throws IOException {
    Path link = Files.createSymbolicLink(write("output/part").resolveSibling("link"), foreign);

    assertThatThrownBy(() -> paths.checkRemoval(foreign.getParent(), HADOOP))
        .hasMessageContaining("did not create");
    assertThatThrownBy(() -> paths.checkReplacement(foreign, HADOOP)).hasMessageContaining("a.txt");
    assertThatThrownBy(() -> paths.checkOverwrite(link, HADOOP)).hasMessageContaining("a.txt");
    assertThatThrownBy(() -> paths.checkRemoval(foreign.resolveSibling(".a.txt.crc"), HADOOP))
        .hasMessageContaining("a.txt");
    assertThat(Reported.faults(run.observations().all()))
        .allMatch(fault -> fault.finding().id().equals("foreign-delete") && fault.finding().fails())
        .map(ObservedFault::subject)
        .containsExactly(foreign.getParent().toString(), foreign.toString());
  }

  @Test
  void theOutputALinkInItAndTheWorkersFolderAreTheDriversOwn() throws IOException {
    paths.checkOverwrite(write("output/part"), HADOOP);
    paths.checkRemoval(Files.createSymbolicLink(root.resolve("output/link"), foreign), HADOOP);
    paths.checkRemoval(write("worker/tmp/step"), HADOOP);
    paths.checkRemoval(root.resolve("absent"), HADOOP);

    assertThat(run.observations().all()).isEmpty();
  }

  @Test
  void whatTheDriverMadeElsewhereIsItsOwnAndIsNoted() throws IOException {
    Path step = write("data/step/part");
    owned.noteCreated(step.getParent());
    paths.checkOverwrite(step, HADOOP);

    assertThat(owned.leftOutside())
        .containsExactly(new Observation.WroteOutside("wrote " + step.getParent()));
  }

  @Test
  void anAllowanceLiftsTheRefusal() throws IOException {
    start("foreign-delete");

    paths.checkRemoval(foreign, HADOOP);
    assertThat(owned.leftOutside())
        .containsExactly(new Observation.WroteOutside("wrote " + foreign));
  }

  private Path write(String name) throws IOException {
    Files.createDirectories(root.resolve(name).getParent());
    return Files.writeString(root.resolve(name), "text\n");
  }
}
