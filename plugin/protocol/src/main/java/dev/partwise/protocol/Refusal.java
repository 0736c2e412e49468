package dev.partwise.protocol;

import java.io.Serializable;

/** A worker's answer when it cannot do its work, which ends the build; the message says why. */
public record Refusal(String message) implements Serializable {}
