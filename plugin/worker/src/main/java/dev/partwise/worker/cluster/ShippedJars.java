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
 * The jars of the project's classes and libraries that are submitted with a job.
 *
 * @param libraries the URIs of the library jars, which have distinct file names
 * @param driverInProject false if the main class comes from a library
 */
record ShippedJars(Path jobJar, List<String> libraries, boolean driverInProject) {
  /** The property that {@code -libjars} sets. */
  private static final String LIBJARS = "tmpjars";

  static ShippedJars build(RunRequest request, Path temp) throws IOException {
    ClusterRequest cluster = requireNonNull(request.cluster());
    Path folder = Files.createTempDirectory(temp, "jars");
    Path inside = Files.createDirectories(folder.resolve("inside").resolve("lib"));
    List<String> libraries = new ArrayList<>();
    for (String name : cluster.libraries()) {
      Path library = Path.of(name);
      // Number the copies to make their names unique. Artifacts of two groups may have the same
      // name, and every module's class folder is named "classes".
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
    // Do not name the project's jar job.jar. YARN uses that name in a container, so the
    // names would clash if this jar is also shipped as a library.
    return new ShippedJars(
        ClassJar.pack(
            Stream.concat(
                    cluster.classFolders().stream(), Stream.of(folder.resolve("inside").toString()))
                .toList(),
            folder.resolve("project.jar")),
        libraries,
        JobClasses.isInProject(request.program().mainClass()));
  }

  /**
   * Adds the jars that a job needs to its {@code -libjars}. Returns whether its tasks will have the
   * project's classes.
   */
  boolean addTo(JobConf conf) {
    boolean named = jobJar.toString().equals(conf.getJar());
    Set<String> all = new LinkedHashSet<>(conf.getStringCollection(LIBJARS));
    // The project's jar contains the libraries in its lib/ folder. So -libjars is only
    // needed for a job that does not use that jar. Avoid -libjars otherwise, because it adds
    // the libraries to the job's list of cache files.
    if (!named) {
      all.addAll(libraries);
    }
    // A driver from a library, such as Hadoop Streaming, may be configured to use the
    // project's classes. So ship the project's jar too.
    if (!driverInProject && !named) {
      all.add(jobJar.toUri().toString());
    }
    if (!all.isEmpty()) {
      conf.set(LIBJARS, String.join(",", all));
    }
    return named || !driverInProject;
  }
}
