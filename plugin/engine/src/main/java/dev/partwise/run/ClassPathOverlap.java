package dev.partwise.run;

import dev.partwise.job.ClassPath;
import dev.partwise.run.classfile.ClassPathFiles;
import java.io.Closeable;
import java.io.IOException;
import java.util.Collections;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Compares a job's own class path entries with Hadoop's, to find what keeps all jobs from sharing a
 * JVM.
 */
final class ClassPathOverlap implements Closeable {
  /** A class of the one library that Hadoop's codecs use, but leave to the project to bring. */
  private static final String LZ4 = "net/jpountz/lz4/LZ4Factory.class";

  private final ClassPath classPath;
  private final ClassPathFiles own;
  private final ClassPathFiles hadoop;
  private @Nullable Boolean replacesHadoopsFiles;
  private @Nullable Boolean shipsHadoop;

  ClassPathOverlap(ClassPath classPath) {
    this.classPath = classPath;
    this.own = new ClassPathFiles(classPath.perJob());
    this.hadoop = new ClassPathFiles(classPath.hadoop());
  }

  /** Returns why no job on this class path can share a JVM, or empty if jobs may. */
  Optional<String> obstacle() throws IOException {
    if (own.hasFolder("org/apache/hadoop") && replacesHadoopsFiles()) {
      return Optional.of("the project has its own copy of one of Hadoop's classes");
    }
    if (own.holderOf(LZ4).isPresent()) {
      return Optional.of("Hadoop's LZ4 codec would load the project's lz4-java once for all jobs");
    }
    if (shipsHadoop == null) {
      shipsHadoop = classPath.isPackaged() && hasAFileOfHadoop();
    }
    return shipsHadoop
        ? Optional.of("it ships its own copy of one of Hadoop's classes")
        : Optional.empty();
  }

  /**
   * Returns whether the project or its libraries duplicate one of Hadoop's classes or default
   * files, so that the class path order matters.
   */
  boolean replacesHadoopsFiles() throws IOException {
    if (replacesHadoopsFiles == null) {
      replacesHadoopsFiles = !Collections.disjoint(own.exclusiveNames(), hadoop.exclusiveNames());
    }
    return replacesHadoopsFiles;
  }

  /**
   * Returns whether Hadoop's version of a file is used even if the job's own entries have the file.
   */
  boolean hides(String file) throws IOException {
    return classPath.isPackaged() && hadoop.holderOf(file).isPresent();
  }

  /** Clears the cached answers. Call this when the project's files have changed. */
  void forget() {
    replacesHadoopsFiles = null;
    shipsHadoop = null;
  }

  @Override
  public void close() throws IOException {
    try (own) {
      hadoop.close();
    }
  }

  /**
   * Returns whether the job's entries duplicate a file of Hadoop itself, and not only of its
   * libraries.
   */
  private boolean hasAFileOfHadoop() throws IOException {
    for (String file : own.exclusiveNames()) {
      if ((HarmlessApi.isHadoops(file) || !file.endsWith(".class")) && hides(file)) {
        return true;
      }
    }
    return false;
  }
}
