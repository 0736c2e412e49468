package dev.partwise.protocol;

import java.io.Serializable;
import java.util.List;

/**
 * The part of a {@link RunRequest} that is only needed to run a driver on a cluster.
 *
 * @param classFolders the folders that are packed into the job's jar
 * @param libraries the jars, or other modules' class folders, that are shipped with the job
 */
public record ClusterRequest(
    Mode mode,
    String siteFolder,
    List<String> classFolders,
    List<String> libraries,
    Transfers transfers)
    implements Serializable {
  /**
   * The name of the file to which the driver's JVM writes progress messages. Maven prints each new
   * line of this file on the console.
   */
  public static final String NOTICES = "cluster.log";
}
