package dev.partwise.worker.cluster;

import static java.util.Objects.requireNonNull;

import dev.partwise.protocol.files.Locations;
import dev.partwise.protocol.hook.Around;
import dev.partwise.protocol.hook.Hooks;
import dev.partwise.protocol.hook.Layer;
import dev.partwise.worker.driver.classloading.JobClasses;
import dev.partwise.worker.driver.classloading.PrivateMembers;
import java.lang.invoke.MethodHandle;
import java.net.URI;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.AbstractFileSystem;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.YARNRunner;
import org.apache.hadoop.mapreduce.Cluster;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobStatus;
import org.apache.hadoop.mapreduce.MRConfig;

/**
 * Sets up a driver's jobs as {@code hadoop jar} would, and intercepts each submission to the
 * cluster.
 */
@Hooks(Layer.CLUSTER)
public final class ClusterHooks {
  private ClusterHooks() {}

  @Around(in = "mapreduce.JobSubmitter")
  public static JobStatus submitJobInternal(
      MethodHandle stock, Object submitter, Job job, Cluster cluster) throws Throwable {
    ClusterPlatform run = requireNonNull(ClusterPlatform.current());
    JobConf conf = (JobConf) job.getConfiguration();
    boolean toYarn =
        PrivateMembers.get(submitter.getClass(), "submitClient", submitter) instanceof YARNRunner;
    Optional<String> detour =
        toYarn ? run.guard().detour(conf) : Optional.of(MRConfig.FRAMEWORK_NAME);
    if (detour.isPresent()) {
      throw run.applications().refuse(conf, detour.get());
    }
    run.connect();
    boolean hasProjectsClasses = run.jars().addTo(conf);
    CacheFiles.anchor(job);
    return run.applications()
        .submit(conf, hasProjectsClasses, () -> (JobStatus) stock.invoke(submitter, job, cluster));
  }

  /**
   * Sets the project's jar as the job's jar, because Hadoop finds no jar for a class that is loaded
   * from a folder. A driver that never calls {@code setJarByClass} gets no jar, as with {@code
   * hadoop jar}.
   */
  @Around(in = "mapred.JobConf")
  public static void setJarByClass(MethodHandle stock, JobConf conf, Class<?> type)
      throws Throwable {
    stock.invoke(conf, type);
    if (JobClasses.isInProject(type.getName())) {
      conf.setJar(requireNonNull(ClusterPlatform.current()).jars().jobJar().toString());
    }
  }

  /**
   * Called when Hadoop creates a file system. Checks that the driver may use it, and sets its
   * working directory to this run's folder on the cluster. Jobs and their tasks inherit that
   * working directory.
   */
  @Around(in = {"fs.FileSystem", "fs.AbstractFileSystem"})
  public static Object createFileSystem(MethodHandle stock, URI uri, Configuration conf)
      throws Throwable {
    ClusterPlatform run = ClusterPlatform.current();
    if (run == null) {
      return stock.invoke(uri, conf);
    }
    run.guard().check(uri);
    if (Locations.isLocal(uri)) {
      return stock.invoke(uri, conf);
    }
    Staging staging = run.connect().staging();
    Object created = stock.invoke(uri, conf);
    if (created instanceof FileSystem fileSystem) {
      staging.enter(fileSystem);
    }
    return created;
  }

  /**
   * Makes this run's folder on the cluster the working directory of {@code FileContext}, as it is
   * for {@code FileSystem}.
   */
  @Around(in = "fs.AbstractFileSystem")
  public static Object getInitialWorkingDirectory(MethodHandle stock, AbstractFileSystem fileSystem)
      throws Throwable {
    ClusterPlatform run = ClusterPlatform.current();
    Staging staging =
        run == null || Locations.isLocal(fileSystem.getUri()) ? null : run.connect().staging();
    return staging != null && staging.isOn(fileSystem.getUri())
        ? staging.folder()
        : stock.invoke(fileSystem);
  }
}
