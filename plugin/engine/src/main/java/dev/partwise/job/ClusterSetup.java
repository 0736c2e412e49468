package dev.partwise.job;

import dev.partwise.protocol.Mode;
import java.nio.file.Path;
import java.util.List;

/**
 * How to reach a cluster, and which classes its tasks need.
 *
 * @param siteFolder the folder with Hadoop's site files; a mini cluster writes them there when it
 *     starts
 * @param classFolders the folders that are packed into the job's jar
 * @param libraries the runtime dependencies, excluding Hadoop's
 * @param miniClusterJars the class path of a mini cluster and its containers; empty for a real
 *     cluster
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
