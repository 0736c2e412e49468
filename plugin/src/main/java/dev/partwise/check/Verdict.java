package dev.partwise.check;

import dev.partwise.job.JobPlan;
import dev.partwise.job.Outcome;
import java.util.List;

/**
 * What the checks made of one run. It holds no file content beyond short excerpts.
 *
 * @param files the output and, if {@code compared}, what is only in {@code expected/}
 * @param compared whether the output was compared with {@code expected/}
 * @param notes what was not checked, and what the user might do about it
 */
public record Verdict(
    JobPlan plan,
    Outcome outcome,
    List<FileRow> files,
    boolean compared,
    List<Finding> findings,
    List<String> notes,
    boolean failed) {}
