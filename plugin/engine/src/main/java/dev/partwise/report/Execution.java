package dev.partwise.report;

import dev.partwise.check.Verdict;
import dev.partwise.protocol.wording.Secrets;
import java.time.ZonedDateTime;
import java.util.List;

/**
 * The results of one execution of a goal. A build may have several executions in one module.
 *
 * @param name the goal and the execution's id, such as {@code verify-default}
 * @param secrets the values that the reports must hide
 * @param origin the project and commit that the jobs came from
 * @param ended when the last job ended
 */
public record Execution(
    String name, List<Verdict> verdicts, Secrets secrets, Origin origin, ZonedDateTime ended) {}
