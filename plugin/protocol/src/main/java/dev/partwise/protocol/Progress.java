package dev.partwise.protocol;

import java.io.Serializable;

/** The progress of a running job; {@code map} and {@code reduce} go from 0 to 1. */
public record Progress(String jobName, float map, float reduce) implements Serializable {}
