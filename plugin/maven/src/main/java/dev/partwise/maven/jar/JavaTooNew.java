package dev.partwise.maven.jar;

import dev.partwise.maven.project.ProjectClassPath;
import dev.partwise.protocol.Finding;
import dev.partwise.protocol.files.Folders;
import java.io.DataInputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.project.MavenProject;

/**
 * Warns if the project's classes are compiled for a newer Java than its Hadoop version supports on
 * a cluster.
 */
public final class JavaTooNew {
  /**
   * The difference between a class file's major version and the Java version, as in 61 for Java 17.
   */
  private static final int MAJOR_OFFSET = 44;

  private JavaTooNew() {}

  public static Optional<Finding> find(MavenProject project) throws IOException {
    List<Artifact> artifacts = List.copyOf(project.getArtifacts());
    Optional<String> hadoop =
        ProjectClassPath.find(artifacts, "hadoop-common")
            .or(() -> ProjectClassPath.find(artifacts, "hadoop-client-api"))
            .map(Artifact::getVersion);
    int java = javaOf(new File(project.getBuild().getOutputDirectory()));
    if (hadoop.isEmpty() || java <= newestFor(hadoop.get())) {
      return Optional.empty();
    }
    int newest = newestFor(hadoop.get());
    return Optional.of(
        Finding.warning(
            Finding.JAVA_TOO_NEW,
            "The classes are compiled for Java "
                + java
                + ", but Hadoop "
                + hadoop.get()
                + " supports at most Java "
                + newest
                + ". A cluster on the older Java cannot load the classes.",
            List.of(),
            "Set maven.compiler.release to "
                + newest
                + ". If your cluster has a newer Java, add java-too-new to the plugin's <allow>."));
  }

  /**
   * Returns the newest Java that a Hadoop version supports on its servers, where tasks run. Its
   * clients may support a newer Java.
   */
  private static int newestFor(String hadoop) {
    if (hadoop.matches("([0-2]|3\\.[0-2])\\..*")) {
      return 8;
    }
    return hadoop.matches("3\\.[34]\\..*") ? 11 : 17;
  }

  /**
   * Returns the Java version of the first class file found, or 0. One file is enough, because the
   * same compiler wrote them all.
   */
  private static int javaOf(File file) throws IOException {
    if (file.getName().endsWith(".class") && !file.getName().contains("-")) {
      try (DataInputStream in = new DataInputStream(new FileInputStream(file))) {
        return (int) (in.readLong() & 0xFFFF) - MAJOR_OFFSET;
      }
    }
    for (Path entry :
        file.getName().equals("META-INF") ? List.<Path>of() : Folders.entries(file.toPath())) {
      int java = javaOf(entry.toFile());
      if (java > 0) {
        return java;
      }
    }
    return 0;
  }
}
