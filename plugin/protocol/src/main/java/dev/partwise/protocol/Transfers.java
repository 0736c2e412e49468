package dev.partwise.protocol;

import java.io.Serializable;
import java.util.List;

/**
 * What is copied between this machine and a cluster for one job, besides its sample.
 *
 * @param uploads local paths and globs that the driver is given as {@link Staged} copies
 * @param fetchesOutput whether the output's content is brought here, and not only its listing
 */
public record Transfers(List<String> uploads, boolean fetchesOutput) implements Serializable {}
