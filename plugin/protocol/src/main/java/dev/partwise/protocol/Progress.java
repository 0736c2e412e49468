package dev.partwise.protocol;

import java.io.Serializable;

/** How far a running job is; {@code map} and {@code reduce} go from 0 to 1. */
public record Progress(String jobName, float map, float reduce) implements Serializable {}
