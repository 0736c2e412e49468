package dev.partwise.report;

import org.jspecify.annotations.Nullable;

/**
 * Identifies the version of the project that a report is about.
 *
 * @param project the module's Maven coordinates
 * @param commit the git commit and whether files have changed since, or null if that is not known
 */
public record Origin(String project, @Nullable String commit) {}
