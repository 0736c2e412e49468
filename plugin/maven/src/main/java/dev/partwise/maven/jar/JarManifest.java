package dev.partwise.maven.jar;

import static java.util.Objects.requireNonNullElseGet;

import dev.partwise.run.classfile.ClassPathFiles;
import dev.partwise.run.classfile.ClassUses;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import org.jspecify.annotations.Nullable;

/**
 * The main class in a jar's manifest. If there is one, {@code hadoop jar} always starts it, and
 * does not take a class name from the command line.
 *
 * @param startClass the class that Spring Boot's launcher starts
 */
record JarManifest(@Nullable String mainClass, @Nullable String startClass) {
  static JarManifest of(JobJar jar) throws IOException {
    try (JarFile file = new JarFile(jar.file().toFile(), false)) {
      Attributes main =
          requireNonNullElseGet(file.getManifest(), Manifest::new).getMainAttributes();
      return new JarManifest(main.getValue("Main-Class"), main.getValue("Start-Class"));
    }
  }

  /**
   * Returns the manifest's main class if it is a different program that would run instead of the
   * driver. A main class that sets up no job itself is assumed to dispatch to the driver, as
   * Hadoop's {@code ProgramDriver} does.
   */
  Optional<String> inPlaceOf(String driver, JobJar jar) throws IOException {
    String main = mainClass == null ? driver : mainClass.strip().replace('/', '.');
    if (main.equals(driver)) {
      return Optional.empty();
    }
    try (ClassPathFiles files = new ClassPathFiles(jar.entries())) {
      List<ClassUses.Use> uses =
          files
              .read(ClassPathFiles.fileOf(main))
              .map(ClassUses::of)
              .map(ClassUses::uses)
              .orElse(List.of());

      boolean startsIt =
          uses.stream()
              .anyMatch(
                  use ->
                      use.owner().equals(driver.replace('.', '/'))
                          && use.member().matches("main|<init>"));
      boolean isAnotherProgram =
          uses.isEmpty()
              || startClass != null
              || uses.stream()
                  .anyMatch(
                      use ->
                          use.owner().matches("org/apache/hadoop/(mapreduce/Job|mapred/JobConf)"));
      return startsIt || !isAnotherProgram ? Optional.empty() : Optional.of(main);
    }
  }
}
