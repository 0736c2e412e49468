package dev.partwise.it.differential;

import java.util.regex.Pattern;

/** The jobs that cannot be held against stock Hadoop in full, each with the reason. */
final class Exceptions {

  /** These are not run, by project and id. */
  private static final Pattern LEFT_OUT =
      Pattern.compile(
          String.join(
              "|",
              // Stock Hadoop would connect, delete and overwrite where the plugin refuses.
              "guards:(?!deletes-its-output|overwrites-its-own).*",
              "cluster:other-.*",
              // They wait for a signal from a test, or exhaust the machine.
              "cluster:(holds|waits)",
              "survival:(waits|hoards|floods|overflows)",
              // Stock Hadoop takes a JVM that is halted in the middle of a task for a success.
              "survival:(halts|spawns)",
              // It needs a file that its own test writes, or may run only once.
              "faults:stale-checksum",
              // The plugin does not run a job on the output of one that failed.
              "faults:reads-failed-job",
              // The name of its file holds the random job id of stock Hadoop.
              "rehearse:retries-side-file",
              "snapshots:odd-outside"));

  /** Only the names of their files are compared. */
  private static final Pattern OTHER_RECORDS =
      Pattern.compile(
          String.join(
              "|",
              // Random ids, a random sample, or the order of values from stock Hadoop's random job
              // id.
              "rehearse:(unrepeatable-ids|sound-masked-ids|sound-total-sort|sound-sampled-sort)",
              "options:value-order-.*",
              // They write their process id, or the folders of their run.
              "options:(probe|traces).*",
              "odd-settings:.*",
              // They write the addresses of objects.
              "records:(.*address.*|several-faults|old-sequence-file)",
              // The installation has a log4j.properties, which comes before that of the project.
              "wild:own-set-up",
              // They write the time.
              "snapshots:odd-(time|masked|reads-masked|allowed)",
              // What reaches a file that is never closed depends on the buffers in front of it.
              "faults:(outputs-not-closed|writer-not-closed|allowed-failure)",
              "snapshots:odd-(reads-)?unclosed"));

  /** Their JVMs never end on stock Hadoop, for a thread that has nothing to do. */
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
