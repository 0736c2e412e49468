package dev.partwise.worker.cluster.mini;

import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;

/**
 * The settings in which the mini cluster differs from Hadoop's defaults, which are meant for many
 * machines and long jobs.
 */
final class MiniSettings {
  private static final String POLL_MILLIS = "100";

  /**
   * A memory limit that is never reached, so that only the number of processors limits how many
   * containers run at once.
   */
  private static final String UNLIMITED_MEGABYTES = String.valueOf(1 << 20);

  // Hadoop's web pages need java.lang to be opened, and Hadoop before 3.4 does not add that option
  // itself.
  private static final String CONTAINER_OPTIONS =
      "-XX:TieredStopAtLevel=1 -XX:-UsePerfData -Djava.net.preferIPv4Stack=true"
          + " --add-opens=java.base/java.lang=ALL-UNNAMED";

  private MiniSettings() {}

  /** Returns the settings for the site files, except for the servers' addresses. */
  static Map<String, String> forJobs(Path folder, Path siteFolder, Path classPath) {
    Map<String, String> settings = new TreeMap<>();
    settings.put("hadoop.tmp.dir", folder.resolve("tmp").toString());
    settings.put("dfs.replication", "1");
    settings.put("mapreduce.framework.name", "yarn");
    settings.put("mapreduce.client.submit.file.replication", "1");
    settings.put("yarn.app.mapreduce.am.staging-dir", "/staging");

    settings.put("yarn.application.classpath", classPath.toString());
    settings.put("mapreduce.application.classpath", classPath.toString());
    // Put the mini cluster's site files on the boot class path, because site files in the job's jar
    // may name a real cluster. The boot class path is searched first, even if the job sets
    // mapreduce.job.user.classpath.first.
    String options = CONTAINER_OPTIONS + " -Xbootclasspath/a:" + siteFolder;
    settings.put("yarn.app.mapreduce.am.admin-command-opts", options);
    settings.put("mapreduce.admin.map.child.java.opts", options);
    settings.put("mapreduce.admin.reduce.child.java.opts", options);

    // On one machine, speculative attempts and reducers that start early only slow down the other
    // tasks.
    settings.put("mapreduce.map.speculative", "false");
    settings.put("mapreduce.reduce.speculative", "false");
    settings.put("mapreduce.job.reduce.slowstart.completedmaps", "1");

    settings.put("yarn.app.mapreduce.am.scheduler.heartbeat.interval-ms", POLL_MILLIS);
    settings.put("mapreduce.client.completion.pollinterval", POLL_MILLIS);
    settings.put("mapreduce.client.progressmonitor.pollinterval", POLL_MILLIS);
    return settings;
  }

  static Map<String, String> forServers(Path folder, Path javaHome, Path lifeline) {
    // Allow at least four containers. Application masters may use only half of the
    // containers, and two masters must fit. One job's master is still running when the next
    // job starts.
    String containers = String.valueOf(Math.max(4, Runtime.getRuntime().availableProcessors()));
    Map<String, String> settings = new TreeMap<>();
    settings.put("hdfs.minidfs.basedir", folder.resolve("hdfs").toString());
    settings.put("dfs.namenode.name.dir", folder.resolve("hdfs/name").toUri().toString());
    settings.put("dfs.datanode.data.dir", folder.resolve("hdfs/data").toUri().toString());
    settings.put("dfs.permissions.enabled", "false");

    settings.put(
        "yarn.nodemanager.admin-env",
        "JAVA_HOME=" + javaHome + "," + Lifeline.VARIABLE + "=" + lifeline);
    settings.put("yarn.nodemanager.env-whitelist", "PATH,LANG,LC_ALL,LC_CTYPE,TZ,HADOOP_HOME");
    // By default a node accepts no containers once its disk is 90% full, and this is the only node.
    settings.put(
        "yarn.nodemanager.disk-health-checker.max-disk-utilization-per-disk-percentage", "100");
    settings.put("yarn.resourcemanager.nodemanagers.heartbeat-interval-ms", POLL_MILLIS);

    settings.put(
        "yarn.scheduler.capacity.resource-calculator",
        "org.apache.hadoop.yarn.util.resource.DominantResourceCalculator");
    settings.put("yarn.scheduler.capacity.maximum-am-resource-percent", "0.5");
    settings.put("yarn.nodemanager.resource.cpu-vcores", containers);
    settings.put("yarn.minicluster.yarn.nodemanager.resource.memory-mb", UNLIMITED_MEGABYTES);
    settings.put("yarn.scheduler.maximum-allocation-mb", UNLIMITED_MEGABYTES);
    return settings;
  }
}
