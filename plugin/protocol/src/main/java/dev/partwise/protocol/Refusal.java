package dev.partwise.protocol;

import java.io.Serializable;

/** A worker's reply when it cannot run the job at all. The build ends with this message. */
public record Refusal(String message) implements Serializable {}
