package dev.partwise.protocol;

import java.io.Serializable;
import java.util.List;

/**
 * What is copied between this machine and a cluster for one job, besides the job's test input.
 *
 * @param uploads the local paths and globs to upload. {@link Staged} chooses their paths on the
 *     cluster.
 * @param fetchesOutput whether the output files are downloaded, rather than only listed
 */
public record Transfers(List<String> uploads, boolean fetchesOutput) implements Serializable {}
