package dev.partwise.check.fault.explain;

import java.util.Optional;
import java.util.regex.Pattern;

/** The project has Hadoop's MapReduce API, but not the jar that runs jobs. */
final class NoJobRunner implements Analyzer {
  private static final Pattern ERROR =
      Pattern.compile(
          "Cannot initialize Cluster"
              + "|(NoClassDefFoundError|ClassNotFoundException): \\S+mapred.LocalJobRunner");

  @Override
  public Optional<String> explain(String error) {
    return ERROR.matcher(error).find()
        ? Optional.of(
            "Hadoop found nothing to run the job with. Depend on org.apache.hadoop:hadoop-client,"
                + " which brings hadoop-mapreduce-client-common for local mode and"
                + " hadoop-mapreduce-client-jobclient for YARN.")
        : Optional.empty();
  }
}
