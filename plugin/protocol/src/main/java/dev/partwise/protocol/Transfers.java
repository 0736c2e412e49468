package dev.partwise.protocol;

import java.io.Serializable;
import java.util.List;

/**
 * What is copied between this machine and a cluster for one job, besides its sample input.
 *
 * @param uploads local paths and globs to upload; {@link Staged} names the copies that the driver
 *     receives
 * @param fetchesOutput whether the output files are downloaded, rather than only listed
 */
public record Transfers(List<String> uploads, boolean fetchesOutput) implements Serializable {}
