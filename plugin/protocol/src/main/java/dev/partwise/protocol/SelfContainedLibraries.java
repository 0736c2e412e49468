package dev.partwise.protocol;

import java.util.List;
import java.util.regex.Pattern;

/**
 * The libraries that keep all their state in their own classes, and change nothing in the JDK or in
 * Hadoop. Jobs that use them can share a JVM, because each job loads its own copy of the library.
 * That includes a library that is on Hadoop's class path.
 */
public final class SelfContainedLibraries {
  /**
   * Whole families are listed, because a module that is not copied cannot work with a copy of the
   * library that it extends.
   */
  private static final List<String> PACKAGES =
      List.of(
          "com.fasterxml.jackson.",
          "com.google.gson.",
          "org.apache.avro.",
          "org.apache.parquet.",
          "org.joda.time.",
          "shaded.parquet.");

  /** The parts of those libraries that open connections, start processes or call other systems. */
  private static final Pattern EXCEPTIONS =
      Pattern.compile(
          "org\\.apache\\.avro\\.(compiler|grpc|ipc|mapred\\.tether|protobuf|thrift|tool)\\..*"
              + "|org\\.apache\\.parquet\\.(cascading|cli|crypto\\.keytools|hive|pig|proto|scrooge|tools)\\..*");

  private SelfContainedLibraries() {}

  /** Returns whether each job in a shared JVM loads its own copy of this class. */
  public static boolean isCopied(String className) {
    for (String prefix : PACKAGES) {
      if (className.startsWith(prefix)) {
        return true;
      }
    }
    return false;
  }

  /** Returns whether a job that uses this class can still share a JVM. */
  public static boolean isHarmless(String className) {
    return isCopied(className) && !EXCEPTIONS.matcher(className).matches();
  }
}
