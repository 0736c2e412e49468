package dev.partwise.worker.cluster;

import static java.util.Objects.requireNonNull;

import dev.partwise.protocol.Mode;
import dev.partwise.protocol.RunRequest;
import dev.partwise.protocol.files.Locations;
import dev.partwise.worker.driver.log.RefusedException;
import java.io.IOException;
import java.security.PrivilegedExceptionAction;
import java.time.Duration;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.YARNRunner;
import org.apache.hadoop.mapreduce.MRConfig;
import org.apache.hadoop.security.UserGroupInformation;
import org.apache.hadoop.yarn.conf.YarnConfiguration;

/**
 * Checks that the cluster is reachable before a job is submitted. It fails quickly, where Hadoop's
 * clients would retry for a quarter of an hour.
 */
final class Preflight {
  private static final Duration LIMIT = Duration.ofSeconds(20);

  /**
   * The timeout for a high-availability cluster. By default a standby server takes over within
   * about a minute, and the client then still has to find it.
   */
  private static final Duration FAILOVER_LIMIT = Duration.ofMinutes(3);

  private final RunRequest request;
  private final Configuration conf;
  private final UserGroupInformation user;
  private final String site;

  Preflight(RunRequest request, Configuration conf, UserGroupInformation user) {
    this.request = request;
    this.conf = conf;
    this.user = user;
    this.site = requireNonNull(request.cluster()).siteFolder();
  }

  /**
   * Checks that the cluster answers, that the input exists, and that the output does not exist yet.
   */
  void check() throws IOException {
    checkCluster();
    checkUris();
  }

  /** Returns how long to wait for an answer from one of the cluster's servers. */
  static Duration limit(Configuration conf) {
    boolean failsOver =
        conf.getBoolean(YarnConfiguration.RM_HA_ENABLED, false)
            || !conf.getValByRegex("^dfs\\.ha\\.namenodes\\.").isEmpty();
    return failsOver ? FAILOVER_LIMIT : LIMIT;
  }

  /**
   * Returns the settings from the site files plus the job's properties. Throws if the site files do
   * not describe a YARN cluster.
   */
  static Configuration settings(RunRequest request) throws IOException {
    String site = requireNonNull(request.cluster()).siteFolder();
    Configuration conf = new YarnConfiguration();
    String framework;
    try {
      framework = conf.get(MRConfig.FRAMEWORK_NAME, MRConfig.LOCAL_FRAMEWORK_NAME);
    } catch (RuntimeException e) {
      throw new RefusedException("Cannot read the site files in " + site, e);
    }
    if (!framework.equals(MRConfig.YARN_FRAMEWORK_NAME)) {
      throw new RefusedException(
          "The site files in "
              + site
              + " describe no cluster: mapreduce.framework.name is "
              + framework
              + ". A cluster's mapred-site.xml sets it to yarn.");
    }
    // Add the job's properties, which may be needed to reach the input, such as an object store's
    // endpoint.
    Configuration siteOnly = new Configuration(conf);
    request.program().properties().forEach(conf::set);
    if (requireNonNull(request.cluster()).mode() == Mode.MINICLUSTER) {
      MiniClusterGuard.ADDRESSES.forEach(name -> conf.set(name, siteOnly.get(name)));
    }
    return conf;
  }

  private void checkCluster() throws IOException {
    ask(
        "the file system "
            + conf.get(FileSystem.FS_DEFAULT_NAME_KEY)
            + ", which the site files in "
            + site
            + " name",
        () -> {
          try (FileSystem fileSystem = FileSystem.newInstance(conf)) {
            return fileSystem.exists(fileSystem.getHomeDirectory());
          }
        });
    String address =
        conf.getBoolean(YarnConfiguration.RM_HA_ENABLED, false)
            ? conf.get(YarnConfiguration.RM_HA_IDS)
            : conf.get(YarnConfiguration.RM_ADDRESS);
    ask(
        "YARN's resource manager " + address + ", which the site files in " + site + " name",
        () -> new YARNRunner(conf).getClusterMetrics());
  }

  private void checkUris() throws IOException {
    String input = request.data().input();
    if (input != null && Locations.isUri(input) && !ask(input, () -> matches(new Path(input)))) {
      throw new RefusedException(
          (request.data().inputOverridden() ? "hadoop.input" : "The job's <input>")
              + " does not exist: "
              + input);
    }
    String output = request.data().output();
    if (Locations.isUri(output) && ask(output, () -> exists(new Path(output)))) {
      throw new RefusedException(
          "hadoop.output already exists: " + output + ". Remove it, or name another folder.");
    }
  }

  /**
   * Whether a glob matches any file. It uses a new {@code FileSystem}, because a cached one would
   * later be returned to the driver without the right working directory.
   */
  private boolean matches(Path glob) throws IOException {
    try (FileSystem fileSystem = FileSystem.newInstance(glob.toUri(), conf)) {
      FileStatus[] matches = fileSystem.globStatus(glob);
      return matches != null && matches.length > 0;
    }
  }

  private boolean exists(Path path) throws IOException {
    try (FileSystem fileSystem = FileSystem.newInstance(path.toUri(), conf)) {
      return fileSystem.exists(path);
    }
  }

  private <T> T ask(String whom, PrivilegedExceptionAction<T> question) throws IOException {
    FutureTask<T> answer = new FutureTask<>(() -> user.doAs(question));
    Thread thread = new Thread(answer, "preflight");
    thread.setDaemon(true);
    thread.start();
    try {
      return answer.get(limit(conf).toSeconds(), TimeUnit.SECONDS);
    } catch (ExecutionException | InterruptedException e) {
      throw new RefusedException("Cannot reach " + whom, e);
    } catch (TimeoutException e) {
      throw new RefusedException(
          "No answer within " + limit(conf).toSeconds() + " s from " + whom + ".");
    }
  }
}
