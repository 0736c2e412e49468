package dev.partwise.worker.sandbox.guard;

import dev.partwise.protocol.files.Locations;
import dev.partwise.protocol.hook.Around;
import dev.partwise.protocol.hook.Hooks;
import dev.partwise.protocol.hook.Layer;
import dev.partwise.worker.driver.settings.SiteFile;
import dev.partwise.worker.hook.RunContext;
import dev.partwise.worker.sandbox.standin.DefaultFileSystem;
import dev.partwise.worker.sandbox.standin.HdfsFiles;
import dev.partwise.worker.sandbox.standin.StandInFileSystem;
import java.lang.invoke.MethodHandle;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.Arrays;
import java.util.Properties;
import java.util.Set;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.mapreduce.Cluster;
import org.apache.hadoop.mapreduce.MRConfig;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a local-mode run on this machine, even if site files or the driver name a cluster. The
 * hooks act before any host name is looked up.
 */
@Hooks(Layer.GUARD)
public final class RemoteHooks {
  /**
   * The settings in site files that describe a cluster and its machines. A local run ignores them.
   */
  private static final Set<String> CLUSTER_SETTINGS =
      Set.of(
          "fs.defaultFS",
          "fs.default.name",
          "hadoop.security.authentication",
          "hadoop.tmp.dir",
          "mapred.local.dir",
          "mapreduce.application.framework.path",
          "mapreduce.cluster.local.dir",
          "mapreduce.framework.name");

  private RemoteHooks() {}

  @Around(in = "fs.FileSystem")
  public static Object createFileSystem(MethodHandle stock, URI uri, Configuration conf)
      throws Throwable {
    return create(stock, uri, conf, false);
  }

  @Around(in = "fs.AbstractFileSystem", method = "createFileSystem")
  public static Object createForContext(MethodHandle stock, URI uri, Configuration conf)
      throws Throwable {
    return create(stock, uri, conf, true);
  }

  /** Checks a file system that the driver constructs itself, without {@code FileSystem.get}. */
  @Around(in = "fs.FileSystem", method = "initialize")
  public static void initializeFileSystem(
      MethodHandle stock, FileSystem fileSystem, URI uri, Configuration conf) throws Throwable {
    if (!StandInFileSystem.isOne(fileSystem)) {
      RemotePath.check(uri);
    }
    stock.invoke(fileSystem, uri, conf);
  }

  /**
   * Prevents "Wrong FS" when a driver passes a remote path to the default file system, if that path
   * is redirected to a local folder. Such a driver is correct on its own cluster, where {@code
   * FileSystem.get(conf)} accepts the cluster's addresses. Likewise, the simulated HDFS accepts a
   * path with any HDFS address.
   */
  @Around(in = "fs.FileSystem")
  public static void checkPath(MethodHandle stock, FileSystem files, @Nullable Path path)
      throws Throwable {
    DefaultFileSystem usual = DefaultFileSystem.current();
    boolean hasAStandIn =
        path != null
            && !Locations.isLocal(path.toUri())
            && (files instanceof RawLocalFileSystem || StandInFileSystem.isOne(files))
            && (usual.isAt(files.getUri())
                || (usual.isAt(path.toUri()) && StandInFileSystem.isOne(files)))
            && !RemotePath.isAllowed();
    if (path != null
        && hasAStandIn
        && usual == DefaultFileSystem.HDFS
        && !"hdfs".equals(path.toUri().getScheme())
        && usual.isAt(files.getUri())) {
      HdfsFiles.current()
          .note(
              "Wrong FS",
              Locations.show(path.toUri()) + " is passed to the default file system, which is HDFS",
              "Get the path's own file system with path.getFileSystem(conf).");
      hasAStandIn = false;
    }
    if (!hasAStandIn) {
      stock.invokeExact(files, path);
    }
  }

  @Around(in = "mapreduce.Cluster", method = "initialize")
  public static void initializeCluster(
      MethodHandle stock, Cluster cluster, InetSocketAddress address, Configuration conf)
      throws Throwable {
    conf.set(MRConfig.FRAMEWORK_NAME, MRConfig.LOCAL_FRAMEWORK_NAME);
    keepLocalDirsApart(conf);
    stock.invoke(cluster, (InetSocketAddress) null, conf);
  }

  /**
   * Ignores cluster settings while a site file is loaded. Overriding them afterwards would not
   * work, because a site file may mark them as final.
   */
  @Around(in = "conf.Configuration")
  public static void loadProperty(
      MethodHandle stock,
      Configuration conf,
      Properties properties,
      String resource,
      String name,
      String value,
      boolean isFinal,
      String[] sources)
      throws Throwable {
    boolean fromSite = resource.endsWith("-site.xml") && !resource.equals(SiteFile.NAME);
    if (!fromSite || name == null || !CLUSTER_SETTINGS.contains(name)) {
      stock.invokeExact(conf, properties, resource, name, value, isFinal, sources);
    }
  }

  /**
   * Gives this worker its own subfolder in each of Hadoop's local directories. Job ids are the same
   * in every run, so two builds that share a directory would otherwise collide.
   */
  private static void keepLocalDirsApart(Configuration conf) {

    String[] folders = conf.getTrimmedStrings(MRConfig.LOCAL_DIR);
    if (RunContext.hasStarted()) {
      // Append the unique name of this JVM's temporary folder to each local directory. Nothing
      // is appended if all of them contain the name already, as the default directory does.
      String unique = RunContext.current().workerFolder().name();
      if (Arrays.stream(folders).anyMatch(folder -> !folder.contains(unique))) {
        conf.setStrings(
            MRConfig.LOCAL_DIR,
            Arrays.stream(folders).map(folder -> folder + "/" + unique).toArray(String[]::new));
      }
    }
  }

  private static Object create(MethodHandle stock, URI uri, Configuration conf, boolean forContext)
      throws Throwable {
    if (!Locations.isLocal(uri) && !RemotePath.isAllowed()) {
      return StandInFileSystem.at(uri, conf, forContext);
    }
    RemotePath.check(uri);
    return stock.invoke(uri, conf);
  }
}
