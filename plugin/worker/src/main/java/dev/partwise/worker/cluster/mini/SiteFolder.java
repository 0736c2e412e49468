package dev.partwise.worker.cluster.mini;

import dev.partwise.worker.driver.settings.SiteFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.hadoop.conf.Configuration;

/**
 * Writes the site files for a running mini cluster, so that a driver can use it like any other
 * cluster.
 */
final class SiteFolder {
  private static final List<String> ADDRESSES =
      List.of(
          "fs.defaultFS",
          "dfs.namenode.http-address",
          "yarn.resourcemanager.address",
          "yarn.resourcemanager.scheduler.address",
          "yarn.resourcemanager.webapp.address",
          "mapreduce.jobhistory.address",
          "mapreduce.jobhistory.webapp.address");

  /**
   * Maps the name of each site file to a pattern for the settings that go into it. All four files
   * are always written, so that Hadoop does not load a site file from the project's resources
   * instead.
   */
  private static final Map<String, String> NAMES_BY_FILE =
      Map.of(
          "core-site.xml", "(fs|hadoop)\\..*",
          "hdfs-site.xml", "dfs\\..*",
          "yarn-site.xml", "yarn\\.(?!app\\.).*",
          "mapred-site.xml", "(mapreduce|yarn\\.app)\\..*");

  private SiteFolder() {}

  /**
   * Writes the site files to a draft folder and then renames it atomically, because the folder's
   * existence signals that the cluster is ready.
   */
  static void write(Path folder, Map<String, String> settings, Configuration cluster)
      throws IOException {
    Path draft = Files.createDirectory(folder.resolveSibling(folder.getFileName() + ".draft"));
    for (Map.Entry<String, String> file : NAMES_BY_FILE.entrySet()) {
      Map<String, String> properties = new TreeMap<>(settings);
      ADDRESSES.forEach(name -> properties.put(name, cluster.get(name)));
      properties.keySet().removeIf(name -> !name.matches(file.getValue()));
      SiteFile.write(draft.resolve(file.getKey()), properties);
    }
    Files.move(draft, folder, StandardCopyOption.ATOMIC_MOVE);
  }
}
