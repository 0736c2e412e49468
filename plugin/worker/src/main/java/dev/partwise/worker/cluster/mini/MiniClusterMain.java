package dev.partwise.worker.cluster.mini;

import static java.util.Objects.requireNonNull;

import dev.partwise.worker.driver.log.Stacks;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.service.Service;
import org.apache.hadoop.yarn.conf.YarnConfiguration;

/**
 * The main class of the mini cluster's JVM, which runs until its standard input is closed. It calls
 * Hadoop's mini cluster by reflection, so that building the plugin does not download it.
 */
public final class MiniClusterMain {
  private MiniClusterMain() {}

  /**
   * Starts HDFS and YARN.
   *
   * @param args two paths. The first is the folder for the site files; the cluster's other files go
   *     into its parent. The second is the system's temporary folder.
   */
  public static void main(String[] args) {
    try {
      PlainPaths paths = new PlainPaths(Path.of(args[1]));
      Runtime.getRuntime().addShutdownHook(new Thread(() -> stop(paths)));
      new Thread(MiniClusterMain::exitWithMaven, "maven-listener").start();
      start(Path.of(args[0]), paths);
    } catch (Throwable e) {
      e.printStackTrace(System.err);
      System.err.println("Cannot start the mini cluster: " + Stacks.describe(e).root());
      System.exit(1);
    }
  }

  private static void start(Path siteFolder, PlainPaths paths)
      throws IOException, ReflectiveOperationException {
    Path folder = paths.of(requireNonNull(siteFolder.getParent()));
    // Hadoop's mini clusters keep their files in the folder that this property names.
    System.setProperty("test.build.data", folder.toString());
    Map<String, String> forJobs =
        MiniSettings.forJobs(
            folder, folder.resolve(siteFolder.getFileName()), ContainerClassPath.write(folder));
    Path javaHome = paths.of(Path.of(System.getProperty("java.home")));
    Configuration conf = new YarnConfiguration();
    forJobs.forEach(conf::set);
    MiniSettings.forServers(folder, javaHome, Lifeline.hold(folder)).forEach(conf::set);
    startHdfs(conf);
    SiteFolder.write(siteFolder, forJobs, startYarn(conf));
  }

  /** Starts HDFS, which writes its addresses into {@code conf}. */
  private static void startHdfs(Configuration conf) throws ReflectiveOperationException {
    Class<?> type = Class.forName("org.apache.hadoop.hdfs.MiniDFSCluster$Builder");
    Object builder = type.getConstructor(Configuration.class).newInstance(conf);
    // Do not let MiniDFSCluster choose its folders. It would resolve links, split the real path at
    // commas, and format each part as a separate folder.
    type.getMethod("manageNameDfsDirs", boolean.class).invoke(builder, false);
    type.getMethod("manageDataDfsDirs", boolean.class).invoke(builder, false);
    type.getMethod("build").invoke(builder);
  }

  /** Starts YARN, and returns a configuration with the addresses of all servers. */
  private static Configuration startYarn(Configuration conf) throws ReflectiveOperationException {
    Service yarn =
        Class.forName("org.apache.hadoop.mapreduce.v2.MiniMRYarnCluster")
            .asSubclass(Service.class)
            .getConstructor(String.class)
            .newInstance("yarn");
    yarn.init(conf);
    yarn.start();
    return yarn.getConfig();
  }

  private static void exitWithMaven() {
    try {
      System.in.transferTo(OutputStream.nullOutputStream());
    } catch (IOException e) {
      System.err.println("Lost the connection to Maven: " + e);
    }
    System.exit(0);
  }

  /**
   * Halts the JVM and its child processes. An orderly shutdown would take seconds, and is not
   * needed because the cluster's data is discarded.
   */
  private static void stop(PlainPaths paths) {
    try {
      paths.close();
    } catch (IOException e) {
      System.err.println("Cannot remove the mini cluster's temporary links: " + e);
    }
    Lifeline.haltWithDescendants();
  }
}
