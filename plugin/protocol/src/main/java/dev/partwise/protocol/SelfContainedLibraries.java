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
   * library that it extends. Commons Compress is listed because Avro reaches the project's XZ
   * library through it.
   */
  private static final List<String> PACKAGES =
      List.of(
          "com.fasterxml.jackson.",
          "com.google.gson.",
          "org.apache.avro.",
          "org.apache.commons.compress.",
          "org.apache.parquet.",
          "org.joda.time.",
          "shaded.parquet.");

  /**
   * The packages of those libraries that are known to leave nothing behind. Other parts, such as
   * Avro's RPC, open connections or call other systems.
   */
  private static final Pattern HARMLESS =
      Pattern.compile(
          String.join(
              "|",
              "com/fasterxml/jackson/(annotation|core|databind|datatype/(jdk8|jsr310)|module/paramnames)/.+",
              "(com/google/gson|org/joda/time|shaded/parquet)/.+",
              "org/apache/avro/(mapred/)?[^/]+",
              "org/apache/avro/(data|file|generic|hadoop|io|mapreduce|message|path|reflect|specific|util)/.+",
              "org/apache/parquet/(crypto/)?[^/]+",
              "org/apache/parquet/(avro|bytes|column|compression|conf|example|filter2?|format|glob|hadoop|internal|io|schema|util)/.+"));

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

  /**
   * Returns whether a job that uses a class can still share a JVM.
   *
   * @param internalName the name of the class, with slashes
   */
  public static boolean isHarmless(String internalName) {
    return HARMLESS.matcher(internalName).matches();
  }
}
