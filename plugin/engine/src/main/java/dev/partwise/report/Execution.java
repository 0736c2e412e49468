package dev.partwise.report;

import dev.partwise.check.Verdict;
import dev.partwise.protocol.wording.Secrets;
import java.util.List;

/**
 * What one execution of a goal found. A build may have several for one module.
 *
 * @param name the goal and the execution's id, such as {@code verify-default}
 * @param secrets what the reports must not show
 */
public record Execution(String name, List<Verdict> verdicts, Secrets secrets) {}
