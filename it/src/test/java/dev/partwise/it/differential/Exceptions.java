package dev.partwise.it.differential;

import java.util.regex.Pattern;

/** Lists the jobs that cannot be fully compared with stock Hadoop, each with the reason. */
final class Exceptions {

  /** Matches the jobs that are not run at all, as {@code project:id}. */
  private static final Pattern LEFT_OUT =
      Pattern.compile(
          String.join(
              "|",
              // Stock Hadoop would connect, delete and overwrite where the plugin refuses.
              "guards:(?!deletes-its-output|overwrites-its-own).*",
              "cluster:other-.*",
              // These jobs wait for a signal from a test, or exhaust the machine's resources.
              "cluster:(holds|waits)",
              "survival:(waits|hoards|floods|overflows)",
              // Stock Hadoop reports success when the JVM is halted in the middle of a task.
              "survival:(halts|spawns)",
              // This job needs a file that only its own test writes.
              "faults:stale-checksum",
              // The plugin does not run a job on the output of one that failed.
              "faults:reads-failed-job",
              // The names of these jobs' files contain stock Hadoop's random job id.
              "rehearse:retries-side-file",
              "snapshots:odd-outside"));

  /** Matches the jobs for which only the file names are compared, because the content varies. */
  private static final Pattern OTHER_RECORDS =
      Pattern.compile(
          String.join(
              "|",
              // These jobs' output depends on random ids, on a random sample, or on a value order
              // that follows from stock Hadoop's random job id.
              "rehearse:(unrepeatable-ids|sound-masked-ids|sound-total-sort|sound-sampled-sort)",
              "options:value-order-.*",
              // These jobs write their process id, or the folders of their run.
              "options:(probe|traces).*",
              "odd-settings:.*",
              // These jobs write the identity hash codes of objects.
              "records:(.*address.*|several-faults|old-sequence-file)",
              // The Hadoop installation has a log4j.properties that takes precedence over the
              // project's.
              "wild:own-set-up",
              // These jobs write the current time.
              "snapshots:odd-(time|masked|reads-masked|allowed)",
              // These jobs never close a file, so its content depends on buffering.
              "faults:(outputs-not-closed|writer-not-closed|allowed-failure)",
              "snapshots:odd-(reads-)?unclosed"));

  /**
   * Matches the jobs whose JVM never exits on stock Hadoop, because they leave an idle thread
   * running.
   */
  private static final Pattern LINGERING =
      Pattern.compile("wild:leaves-a-thread|stock:leaves-idle-threads");

  private Exceptions() {}

  static boolean isLeftOut(String project, String job) {
    return LEFT_OUT.matcher(project + ":" + job).matches();
  }

  static boolean hasOtherRecords(String project, String job) {
    return OTHER_RECORDS.matcher(project + ":" + job).matches();
  }

  static boolean lingers(String project, String job) {
    return LINGERING.matcher(project + ":" + job).matches();
  }
}
