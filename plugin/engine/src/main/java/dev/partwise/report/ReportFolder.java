package dev.partwise.report;

import dev.partwise.check.Verdict;
import dev.partwise.protocol.wording.Secrets;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/**
 * The reports of one execution of a goal, beside those that the same build has written before.
 *
 * @param execution what the reports call this execution
 * @param executions those of the build so far, to which this one adds itself
 */
public record ReportFolder(
    Path path, String execution, List<Execution> executions, Secrets secrets) {

  /** Removes the reports of an earlier build, so that none is left if this one is cut short. */
  public void begin() throws IOException {
    if (executions.isEmpty()) {
      Reports.clear(path);
    }
  }

  public void add(List<Verdict> verdicts) throws IOException {
    executions.add(new Execution(execution, verdicts, secrets));
    Reports.write(path, executions);
  }
}
