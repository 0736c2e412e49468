package dev.partwise.fork;

import dev.partwise.job.ClusterRequest;
import dev.partwise.job.Mode;
import dev.partwise.job.Transfers;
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
public record ClusterLaunch(
    Mode mode,
    Path siteFolder,
    List<Path> classFolders,
    List<Path> libraries,
    List<Path> miniClusterJars) {

  /** Returns where a mini cluster writes its site files. */
  public static Path miniClusterSite(Path runsFolder) {
    return MiniCluster.folder(runsFolder).resolve("conf");
  }

  ClusterRequest request(Transfers transfers) {
    return new ClusterRequest(
        mode,
        siteFolder.toString(),
        classFolders.stream().map(Path::toString).toList(),
        libraries.stream().map(Path::toString).toList(),
        transfers);
  }
}
