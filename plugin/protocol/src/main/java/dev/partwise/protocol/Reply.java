package dev.partwise.protocol;

import java.io.Serializable;
import java.util.List;

/**
 * A worker's answer to a {@link RunRequest}.
 *
 * @param reusable whether the driver left the JVM fit for another run
 * @param loadedClasses those of the project and its libraries, if the JVM is shared
 * @param keepsProjectClasses whether the JVM's own loader has any, which no job loads anew
 * @param sharesClasses whether the JVM accepted its class-data archive
 */
public record Reply(
    Outcome outcome,
    boolean reusable,
    List<String> loadedClasses,
    boolean keepsProjectClasses,
    boolean sharesClasses)
    implements Serializable {}
