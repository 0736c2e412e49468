package dev.partwise.worker.cluster;

import java.io.IOException;
import java.net.URI;
import java.util.stream.Stream;
import org.apache.hadoop.mapreduce.Job;

/**
 * Makes the relative paths of a job's cache files absolute. The application master does not know
 * the driver's working directory, and would look for the files in the user's home.
 */
final class CacheFiles {
  private CacheFiles() {}

  static void anchor(Job job) throws IOException {
    URI[] files = job.getCacheFiles();
    if (files != null) {
      job.setCacheFiles(absolute(files, job));
    }
    URI[] archives = job.getCacheArchives();
    if (archives != null) {
      job.setCacheArchives(absolute(archives, job));
    }
  }

  private static URI[] absolute(URI[] uris, Job job) throws IOException {
    URI base = URI.create(job.getWorkingDirectory().toUri() + "/");
    return Stream.of(uris)
        .map(uri -> uri.toString().startsWith("/") ? uri : base.resolve(uri))
        .toArray(URI[]::new);
  }
}
