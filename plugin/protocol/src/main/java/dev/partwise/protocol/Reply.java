package dev.partwise.protocol;

import java.io.Serializable;
import java.util.List;

/**
 * A worker's answer to a {@link RunRequest}.
 *
 * @param reusable whether the JVM can safely run another driver
 * @param loadedClasses the classes loaded from the project and its libraries, if jobs share the JVM
 * @param keepsProjectClasses whether the system class loader has loaded project classes, which
 *     cannot be reloaded for the next job
 * @param sharesClasses whether the JVM accepted its class-data archive
 */
public record Reply(
    Outcome outcome,
    boolean reusable,
    List<String> loadedClasses,
    boolean keepsProjectClasses,
    boolean sharesClasses)
    implements Serializable {}
