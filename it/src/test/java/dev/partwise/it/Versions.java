package dev.partwise.it;

import dev.partwise.it.harness.Build;
import dev.partwise.it.harness.Project;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** A Hadoop version, and the JDK and Maven installations that a build runs it with. */
record Versions(String hadoop, Path jdk, Path maven) {
  static final Path THIS_JDK = Path.of(System.getProperty("java.home"));
  static final Path THIS_MAVEN = Path.of(System.getProperty("it.mavenHome"));
  static final Path NEWEST_MAVEN = Path.of(System.getProperty("maven.home"));

  /** Returns what {@code -Dit.jdk25} names, or else a JDK 25 that is installed beside this JDK. */
  static Optional<Path> jdk25() throws IOException {
    String given = System.getProperty("it.jdk25");
    if (given != null) {
      return Optional.of(Path.of(given));
    }
    try (DirectoryStream<Path> homes = Files.newDirectoryStream(THIS_JDK.getParent())) {
      for (Path home : homes) {
        Path release = home.resolve("release");
        if (Files.isReadable(release) && Files.readString(release).contains("JAVA_VERSION=\"25")) {
          return Optional.of(home);
        }
      }
    }
    return Optional.empty();
  }

  ProcessBuilder command(Project project, String... arguments) {
    ProcessBuilder command = project.command(maven, arguments);
    command.command().add("-DhadoopVersion=" + hadoop);
    command.environment().put("JAVA_HOME", jdk.toString());
    return command;
  }

  Build mvn(Project project, String... arguments) throws IOException {
    return project.run(command(project, arguments));
  }

  @Override
  public String toString() {
    return hadoop + " on " + jdk.getFileName() + " and " + maven.getFileName();
  }
}
