package dev.partwise.record;

import static java.util.Objects.requireNonNull;

import dev.partwise.check.Unrepeatable;
import dev.partwise.check.Verdict;
import dev.partwise.check.expected.ExpectedFolder;
import dev.partwise.check.expected.FormsFile;
import dev.partwise.check.expected.OutputDiffers;
import dev.partwise.check.expected.SideBySide;
import dev.partwise.check.text.ScannedFile;
import dev.partwise.model.Detail;
import dev.partwise.model.Folders;
import dev.partwise.model.JobPlan;
import dev.partwise.model.Observation;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/**
 * Makes sure that a job gives the same output again, before that output is stored as the right one.
 */
public final class SecondRun {

  /** Times are often written to the second, and two quick runs would agree on one. */
  private static final Duration APART = Duration.ofSeconds(1);

  private final Verdict first;
  private final Instant firstEnded = Instant.now();

  /** Runs and checks a job, in place of its last run. */
  public interface Rerun {
    Verdict run(JobPlan plan) throws IOException;
  }

  /** Takes the verdict on a run that has just ended. */
  public SecondRun(Verdict first) {
    this.first = first;
  }

  public Verdict first() {
    return first;
  }

  /**
   * Whether there is an output to record, and another run would neither harm nor meet the first.
   */
  public boolean isDue() {
    JobPlan plan = first.plan();
    return !first.failed()
        && first.outcome().observed()
        && plan.expect().failure() == null
        && !plan.allowed().contains(Unrepeatable.ID)
        && !plan.output().overridden()
        && first.outcome().observations(Observation.WroteOutside.class).isEmpty();
  }

  /** Returns the verdict on the second run, which takes the first one's place. */
  public Verdict compare(Rerun rerun) throws IOException {
    Path spare = first.plan().folder().resolveSibling(".first-run");
    try {
      Folders.delete(spare);
      setFirstAside(Files.createDirectories(spare));
      waitForTheClock();
      Verdict second = rerun.run(first.plan());
      if (second.failed()) {
        return second;
      }
      SideBySide sides = new SideBySide(second.plan(), new ExpectedFolder(spare), second.output());
      if (!sides.differ()) {
        return second;
      }
      List<Detail> details = OutputDiffers.differingNames(sides);
      details.addAll(sides.differences().details());
      return second.with(List.of(Unrepeatable.inRecording(details)), List.of());
    } finally {
      Folders.delete(spare);
    }
  }

  private void setFirstAside(Path spare) throws IOException {
    Map<String, List<String>> forms = new HashMap<>();
    for (Map.Entry<String, ScannedFile> file :
        ExpectedFolder.byStoredName(first.output()).entrySet()) {
      Path place = spare.resolve(file.getKey());
      Files.createDirectories(place.getParent());
      Files.copy(requireNonNull(file.getValue().text()).path(), place);
      forms.put(file.getKey(), file.getValue().form());
    }
    Files.writeString(spare.resolve(FormsFile.NAME), FormsFile.textFor(forms).orElse(""));
  }

  private void waitForTheClock() throws InterruptedIOException {
    try {
      TimeUnit.MILLISECONDS.sleep(
          Duration.between(Instant.now(), firstEnded.plus(APART)).toMillis());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("The build was interrupted");
    }
  }
}
