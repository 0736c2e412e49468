package dev.partwise.job;

import dev.partwise.protocol.Mode;
import java.nio.file.Path;
import java.util.List;

/**
 * How to reach a cluster, and what its tasks need.
 *
 * @param siteFolder holds the site files; a mini cluster's are there once it has started
 * @param classFolders what goes into the job's jar
 * @param libraries the runtime dependencies, without Hadoop's
 * @param miniClusterJars what a mini cluster and its containers run on; none for another cluster
 */
public record ClusterSetup(
    Mode mode,
    Path siteFolder,
    List<Path> classFolders,
    List<Path> libraries,
    List<Path> miniClusterJars) {

  /** Returns where a mini cluster keeps its files. */
  public static Path miniClusterFolder(Path runsFolder) {
    return runsFolder.resolve(".minicluster");
  }
}
