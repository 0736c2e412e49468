package dev.partwise.report;

import dev.partwise.check.Verdict;
import dev.partwise.protocol.wording.Secrets;
import java.io.IOException;
import java.nio.file.Path;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.List;

/**
 * Writes the report files after one execution of a goal. The reports also include the results of
 * the build's earlier executions.
 *
 * @param execution the name of this execution in the reports
 * @param executions the build's executions so far; {@link #add} appends this execution
 */
public record ReportFolder(
    Path path, String execution, List<Execution> executions, Secrets secrets, Origin origin) {

  /**
   * Deletes the reports of an earlier build, so that an interrupted build leaves no outdated
   * reports.
   */
  public void begin() throws IOException {
    if (executions.isEmpty()) {
      Reports.clear(path);
    }
  }

  public void add(List<Verdict> verdicts) throws IOException {
    executions.add(
        new Execution(
            execution, verdicts, secrets, origin, ZonedDateTime.now(ZoneId.systemDefault())));
    Reports.write(path, executions);
  }
}
