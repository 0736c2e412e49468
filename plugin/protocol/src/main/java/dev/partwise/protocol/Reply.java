package dev.partwise.protocol;

import java.io.Serializable;
import java.util.List;

/**
 * The answer that the forked JVM sends to Maven after it has run a {@link RunRequest}.
 *
 * @param reusable whether the JVM can safely run another driver
 * @param loadedClasses the classes loaded from the project and its libraries, if jobs share the JVM
 * @param keepsProjectClasses whether the system class loader has loaded project classes, which
 *     cannot be reloaded for the next job
 * @param sharesClasses whether the JVM started with its class data sharing (CDS) archive
 */
public record Reply(
    Outcome outcome,
    boolean reusable,
    List<String> loadedClasses,
    boolean keepsProjectClasses,
    boolean sharesClasses)
    implements Serializable {}
