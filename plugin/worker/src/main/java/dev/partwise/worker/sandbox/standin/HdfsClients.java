package dev.partwise.worker.sandbox.standin;

import static java.util.Objects.requireNonNull;

import dev.partwise.protocol.hook.Around;
import dev.partwise.protocol.hook.Hooks;
import dev.partwise.protocol.hook.Layer;
import dev.partwise.worker.hook.RunContext;
import dev.partwise.worker.hook.ThreadScope;
import java.io.IOException;
import java.lang.invoke.MethodHandle;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.Task;
import org.jspecify.annotations.Nullable;

/**
 * Gives each task attempt, and each job's thread, its own cache of HDFS {@code FileSystem} objects,
 * as if it had its own JVM. Closing a cached file system then affects the same code as it would on
 * a cluster.
 */
@Hooks(Layer.STAND_IN)
public final class HdfsClients {

  private final Map<String, HdfsStandIn> byAuthority = new HashMap<>();
  private @Nullable ThreadScope scope;

  private HdfsClients() {}

  @Around(in = {"mapred.MapTask", "mapred.ReduceTask"})
  public static void run(MethodHandle stock, Task task, JobConf conf, Object umbilical)
      throws Throwable {
    HdfsClients own = begin();
    // As on YARN, a task resolves relative paths against the job's working directory.
    FileSystem files = FileSystem.get(conf);
    Path before = files.getWorkingDirectory();
    Path jobs = conf.getWorkingDirectory();
    boolean moves = !jobs.equals(before);
    try {
      if (moves) {
        files.setWorkingDirectory(jobs);
      }
      stock.invoke(task, conf, umbilical);
    } finally {
      if (moves) {
        files.setWorkingDirectory(before);
      }
      own.end();
    }
  }

  @Around(
      in = "mapred.LocalJobRunner$Job",
      method = {"run", "work"})
  public static void runJob(MethodHandle stock, Thread job) throws Throwable {
    HdfsClients own = begin();
    try {
      stock.invoke(job);
    } finally {
      own.end();
    }
  }

  @Around(in = "fs.FileSystem$Cache")
  public static FileSystem get(MethodHandle stock, Object shared, URI uri, Configuration conf)
      throws Throwable {
    HdfsClients own = ThreadScope.find(HdfsClients.class);
    if (own == null
        || !"hdfs".equals(uri.getScheme())
        || RunContext.current().request().permissions().remotePaths()) {
      return (FileSystem) stock.invoke(shared, uri, conf);
    }
    return own.clientOf(uri, conf);
  }

  @Around(in = "fs.FileSystem")
  public static void closeAll(MethodHandle stock) throws Throwable {
    HdfsClients own = ThreadScope.find(HdfsClients.class);
    if (own == null) {
      stock.invokeExact();
    } else {
      for (HdfsStandIn client : own.all()) {
        client.close();
      }
    }
  }

  private static HdfsClients begin() {
    HdfsClients own = new HdfsClients();
    own.scope = ThreadScope.open(own);
    return own;
  }

  private void end() {
    requireNonNull(scope).close();
    all().forEach(HdfsStandIn::deleteWhatWasMarked);
  }

  private synchronized FileSystem clientOf(URI uri, Configuration conf)
      throws IOException, URISyntaxException {
    HdfsStandIn client = byAuthority.get(uri.getAuthority());
    if (client == null || client.isClosed()) {
      client = (HdfsStandIn) StandInFileSystem.at(uri, conf, false);
      byAuthority.put(uri.getAuthority(), client);
    }
    return client;
  }

  private synchronized List<HdfsStandIn> all() {
    return List.copyOf(byAuthority.values());
  }
}
