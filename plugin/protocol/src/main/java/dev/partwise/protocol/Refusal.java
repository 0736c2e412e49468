package dev.partwise.protocol;

import java.io.Serializable;

/**
 * The reply that the forked JVM sends to Maven when it cannot run the job at all. The build then
 * fails with this message.
 */
public record Refusal(String message) implements Serializable {}
