package dev.partwise.worker.cluster;

import static java.util.Objects.requireNonNull;

import dev.partwise.job.Locations;
import dev.partwise.job.Mode;
import dev.partwise.job.RunRequest;
import dev.partwise.worker.RefusedException;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.Callable;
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
import org.apache.hadoop.yarn.conf.YarnConfiguration;

/** Finds out soon what Hadoop's clients would retry for a quarter of an hour. */
final class Preflight {
  private static final Duration LIMIT = Duration.ofSeconds(20);

  private final long deadline = System.nanoTime() + LIMIT.toNanos();
  private final String site;

  private Preflight(String site) {
    this.site = site;
  }

  /** Returns the settings of a cluster that answers, has the input, and lacks the output. */
  static Configuration check(RunRequest request) throws IOException {
    Preflight preflight = new Preflight(requireNonNull(request.cluster()).siteFolder());
    Configuration conf = preflight.settings(request);
    preflight.checkCluster(conf);
    preflight.checkUris(request, conf);
    return conf;
  }

  private Configuration settings(RunRequest request) throws IOException {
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
    // They may hold what it takes to reach the input, such as a store's endpoint.
    Configuration siteOnly = new Configuration(conf);
    request.properties().forEach(conf::set);
    if (requireNonNull(request.cluster()).mode() == Mode.MINICLUSTER) {
      Fence.ADDRESSES.forEach(name -> conf.set(name, siteOnly.get(name)));
    }
    return conf;
  }

  private void checkCluster(Configuration conf) throws IOException {
    ask(
        "the file system "
            + conf.get(FileSystem.FS_DEFAULT_NAME_KEY)
            + ", which the site files in "
            + site
            + " name",
        () -> {
          FileSystem fileSystem = FileSystem.get(conf);
          return fileSystem.exists(fileSystem.getHomeDirectory());
        });
    String address =
        conf.getBoolean(YarnConfiguration.RM_HA_ENABLED, false)
            ? conf.get(YarnConfiguration.RM_HA_IDS)
            : conf.get(YarnConfiguration.RM_ADDRESS);
    ask(
        "YARN's resource manager " + address + ", which the site files in " + site + " name",
        () -> new YARNRunner(conf).getClusterMetrics());
  }

  private void checkUris(RunRequest request, Configuration conf) throws IOException {
    String input = request.input();
    if (input != null
        && Locations.isUri(input)
        && !ask(input, () -> matches(new Path(input), conf))) {
      throw new RefusedException(
          (request.inputOverridden() ? "hadoop.input" : "The job's <input>")
              + " does not exist: "
              + input);
    }
    String output = request.output();
    if (Locations.isUri(output)
        && ask(output, () -> new Path(output).getFileSystem(conf).exists(new Path(output)))) {
      throw new RefusedException(
          "hadoop.output already exists: " + output + ". Remove it, or name another folder.");
    }
  }

  private static boolean matches(Path glob, Configuration conf) throws IOException {
    FileStatus[] matches = glob.getFileSystem(conf).globStatus(glob);
    return matches != null && matches.length > 0;
  }

  private <T> T ask(String whom, Callable<T> question) throws IOException {
    FutureTask<T> answer = new FutureTask<>(question);
    Thread thread = new Thread(answer, "preflight");
    thread.setDaemon(true);
    thread.start();
    try {
      return answer.get(deadline - System.nanoTime(), TimeUnit.NANOSECONDS);
    } catch (ExecutionException | InterruptedException e) {
      throw new RefusedException("Cannot reach " + whom, e);
    } catch (TimeoutException e) {
      throw new RefusedException("No answer within " + LIMIT.toSeconds() + " s from " + whom + ".");
    }
  }
}
