package dev.partwise.worker.condition;

import static java.util.Objects.requireNonNullElse;

import dev.partwise.worker.driver.log.WorkingFolder;
import dev.partwise.worker.hook.ThreadScope;
import dev.partwise.worker.hook.jdk.JdkAgent;
import dev.partwise.worker.hook.jdk.JdkCalls;
import dev.partwise.worker.hook.jdk.JdkMethod;
import java.io.File;
import java.io.UncheckedIOException;
import java.net.MalformedURLException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.MRJobConfig;

/**
 * The links that the distributed cache makes in a task's working folder. On YARN that folder comes
 * first on the class path, so a task can read each of them as a resource.
 */
public final class CacheLinks implements JdkCalls.Listener {

  private record OfAJob(List<Path> links) {}

  static Stream<URI> sourcesOf(JobConf conf) {
    return Stream.of(MRJobConfig.CACHE_FILES, MRJobConfig.CACHE_ARCHIVES)
        .flatMap(name -> conf.getStringCollection(name).stream())
        .map(URI::create);
  }

  static List<Path> of(JobConf conf) {
    return sourcesOf(conf)
        .map(
            uri ->
                WorkingFolder.PATH.resolve(
                    requireNonNullElse(uri.getFragment(), new File(uri.getPath()).getName())))
        .toList();
  }

  /**
   * Makes a job's cache links available as class path resources to the calling thread, and to the
   * tasks that it starts.
   */
  static ThreadScope offer(JobConf conf) {
    List<Path> links = of(conf);
    if (!links.isEmpty()) {
      JdkAgent.followLookups();
    }
    return ThreadScope.open(new OfAJob(links));
  }

  @Override
  public void called(JdkMethod method, Object[] arguments) {
    OfAJob job = method.findsResource() ? ThreadScope.find(OfAJob.class) : null;
    if (job == null || job.links().isEmpty()) {
      return;
    }
    Path file =
        LocalUse.pathOf(new File(WorkingFolder.PATH.toFile(), String.valueOf(arguments[2])));
    if (file != null && job.links().stream().anyMatch(file::startsWith) && Files.exists(file)) {
      try {
        arguments[0] = file.toUri().toURL();
      } catch (MalformedURLException e) {
        throw new UncheckedIOException(e);
      }
    }
  }
}
