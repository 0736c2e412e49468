package dev.partwise.protocol;

import java.io.Serializable;
import java.util.List;

/**
 * What a worker needs to know, besides its {@link RunRequest}, to run a driver on a cluster.
 *
 * @param classFolders what goes into the job's jar
 * @param libraries the jars, or other modules' folders, that are shipped with it
 */
public record ClusterRequest(
    Mode mode,
    String siteFolder,
    List<String> classFolders,
    List<String> libraries,
    Transfers transfers)
    implements Serializable {
  /** The file in a run's folder whose lines are shown on the console as they are written. */
  public static final String NOTICES = "cluster.log";
}
