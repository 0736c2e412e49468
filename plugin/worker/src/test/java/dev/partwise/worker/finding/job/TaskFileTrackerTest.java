package dev.partwise.worker.finding.job;

import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.worker.driver.log.WorkingFolder;
import dev.partwise.worker.hook.ObservationLog;
import dev.partwise.worker.hook.Reported;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class TaskFileTrackerTest {

  private static final TaskName FIRST = new TaskName(false, 0);
  private static final TaskName SECOND = new TaskName(false, 1);
  private static final Path OUTPUT = WorkingFolder.PATH.resolve("output");

  private final ObservationLog observations = new ObservationLog();
  private final TaskFileTracker files = new TaskFileTracker(observations);

  @Test
  void twoTasksWhoseCommitsMeetAreNamedWithTheFinalPlace() {
    writeAndCommit(FIRST, "a.txt");
    writeAndCommit(SECOND, "a.txt");

    assertThat(Reported.only(observations.all()))
        .contains("FAILS overwritten-file", "\noutput/a.txt, by reduce 0 and reduce 1");
  }

  @Test
  void aTemporaryFileThatItsTaskRemovedMayBeUsedAgain() {
    files.created(OUTPUT.resolve("temp"), new TaskFile(FIRST), false);
    files.deleted(OUTPUT, FIRST);
    files.created(OUTPUT.resolve("temp"), new TaskFile(SECOND), false);

    assertThat(observations.all()).isEmpty();
  }

  @Test
  void aFileKeepsItsWriterThroughTheDriversRenames() {
    writeAndCommit(FIRST, "a.txt");
    writeAndCommit(SECOND, "b.txt");
    files.conclude();
    files.moved(OUTPUT.resolve("b.txt"), OUTPUT.resolve("a.txt"));

    assertThat(files.writerOf(OUTPUT.resolve("a.txt")).map(file -> file.task)).contains(SECOND);
    assertThat(files.writerOf(OUTPUT.resolve("b.txt"))).isEmpty();
    assertThat(observations.all()).isEmpty();
  }

  private void writeAndCommit(TaskName task, String name) {
    Path work = OUTPUT.resolve("_temporary/0/_temporary/attempt_" + task.number());
    files.created(work.resolve(name), new TaskFile(task), false);
    files.moved(work, OUTPUT);
  }
}
