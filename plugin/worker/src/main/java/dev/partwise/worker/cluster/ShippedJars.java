package dev.partwise.worker.cluster;

import static java.util.Objects.requireNonNull;

import dev.partwise.protocol.ClusterRequest;
import dev.partwise.protocol.RunRequest;
import dev.partwise.worker.driver.classloading.ClassJar;
import dev.partwise.worker.driver.classloading.JobClasses;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.hadoop.mapred.JobConf;

/**
 * The project's classes and its libraries, as a cluster takes them.
 *
 * @param libraries URIs of jars with distinct names
 * @param driverInProject false if the main class is a library's
 */
record ShippedJars(Path jobJar, List<String> libraries, boolean driverInProject) {
  /** The setting behind {@code -libjars}. */
  private static final String LIBJARS = "tmpjars";

  static ShippedJars build(RunRequest request, Path temp) throws IOException {
    ClusterRequest cluster = requireNonNull(request.cluster());
    Path folder = Files.createTempDirectory(temp, "jars");
    Path inside = Files.createDirectories(folder.resolve("inside").resolve("lib"));
    List<String> libraries = new ArrayList<>();
    for (String name : cluster.libraries()) {
      Path library = Path.of(name);
      // Two groups may have an artifact of the same name, and every module has its "classes".
      Path copy =
          inside.resolve(
              libraries.size()
                  + "-"
                  + library.getFileName().toString().replaceFirst("(\\.jar)?$", ".jar"));
      Path jar =
          Files.isDirectory(library)
              ? ClassJar.pack(List.of(name), copy)
              : Files.copy(library, copy);
      libraries.add(jar.toUri().toString());
    }
    // Not job.jar: YARN takes that name in a container, where this jar may also be a library.
    return new ShippedJars(
        ClassJar.pack(
            Stream.concat(
                    cluster.classFolders().stream(), Stream.of(folder.resolve("inside").toString()))
                .toList(),
            folder.resolve("project.jar")),
        libraries,
        JobClasses.isInProject(request.program().mainClass()));
  }

  /** Returns whether the job's tasks will have the project's classes. */
  boolean addTo(JobConf conf) {
    boolean named = jobJar.toString().equals(conf.getJar());
    Set<String> all = new LinkedHashSet<>(conf.getStringCollection(LIBJARS));
    // The job's jar has them in lib/, where they do not show among the user's cache files.
    if (!named) {
      all.addAll(libraries);
    }
    // A library's driver, such as Hadoop Streaming's, may be told to use the project's classes.
    if (!driverInProject && !named) {
      all.add(jobJar.toUri().toString());
    }
    if (!all.isEmpty()) {
      conf.set(LIBJARS, String.join(",", all));
    }
    return named || !driverInProject;
  }
}
