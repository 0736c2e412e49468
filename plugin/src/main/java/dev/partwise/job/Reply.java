package dev.partwise.job;

import java.io.Serializable;

/**
 * A worker's answer to a {@link RunRequest}.
 *
 * @param reusable whether the driver left the JVM fit for another job
 * @param sharesClasses whether the JVM accepted its class-data archive
 */
public record Reply(Outcome outcome, boolean reusable, boolean sharesClasses)
    implements Serializable {}
