package dev.partwise.worker.driver.classloading;

import dev.partwise.protocol.SelfContainedLibraries;
import dev.partwise.worker.hook.RunContext;
import java.util.regex.Pattern;

/**
 * Says which classes on Hadoop's class path a {@link JobClassLoader} loads again, instead of using
 * the classes that the JVM already has.
 */
public enum LibraryCopies {
  /** No class is copied, as with the class loader of {@code hadoop jar}. */
  NONE,

  /** Only the {@link SelfContainedLibraries} are copied. Jobs that share a JVM use no others. */
  SELF_CONTAINED,

  /** Every library is copied, since any of them may look up a job's classes in its own loader. */
  ALL;

  /** Hadoop's classes that refer to Avro. They must use the same copy of Avro as the job. */
  private static final Pattern USING_AVRO =
      Pattern.compile("org\\.apache\\.hadoop\\.(fs\\.AvroFSInput|io\\.serializer\\.avro\\.).*");

  /** Hadoop's classes that look up a job's classes through their own class loader. */
  private static final Pattern LOOKING_UP =
      Pattern.compile(
          "org\\.apache\\.hadoop\\.(mapred\\.join\\.|mapreduce\\.lib\\.join\\.|io\\.serializer\\.JavaSerialization).*");

  /** The libraries that are never copied, because their objects are passed to and from Hadoop. */
  private static final Pattern NEVER_COPIED =
      Pattern.compile(
          "(org\\.(apache\\.(hadoop|log4j|logging|commons\\.(cli|logging))|slf4j)|ch\\.qos|dev\\.partwise\\.(worker|protocol|asm))\\..*");

  /** Returns what a run must copy, so that it inherits no library's state from earlier runs. */
  public static LibraryCopies of(RunContext run) {
    return run.sharesJvm() ? SELF_CONTAINED : ALL;
  }

  boolean includes(String className) {
    return switch (this) {
      case NONE -> false;
      case SELF_CONTAINED ->
          SelfContainedLibraries.isCopied(className) || USING_AVRO.matcher(className).matches();
      case ALL ->
          !NEVER_COPIED.matcher(className).matches()
              || USING_AVRO.matcher(className).matches()
              || LOOKING_UP.matcher(className).matches();
    };
  }
}
