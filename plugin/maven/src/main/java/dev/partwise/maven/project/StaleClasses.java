package dev.partwise.maven.project;

import dev.partwise.job.ConfigurationException;
import dev.partwise.job.JobPlan;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.model.Resource;
import org.apache.maven.project.MavenProject;

/**
 * Fails if the compiled classes are older than their sources. Otherwise a goal that does not
 * compile would check outdated code.
 */
public record StaleClasses(MavenSession session, MavenProject project) {

  public void check(List<JobPlan> plans) throws IOException {
    List<MavenProject> modules =
        new ArrayList<>(session.getProjectDependencyGraph().getUpstreamProjects(project, true));
    modules.add(project);
    for (MavenProject module : modules) {
      // The compiler plugin sets the artifact's file. If there is none, this build has not compiled
      // the module, and its classes may be stale.
      if (module.getArtifact().getFile() == null) {
        Path classes = Path.of(module.getBuild().getOutputDirectory());
        checkSources(module.getCompileSourceRoots(), classes);
        for (Resource resources : module.getResources()) {
          checkResources(Path.of(resources.getDirectory()), classes);
        }
      }
    }
    Path testClasses = Path.of(project.getBuild().getTestOutputDirectory());
    if (plans.stream()
        .anyMatch(
            plan ->
                new File(testClasses.toFile(), plan.mainClass().replace('.', '/') + ".class")
                    .exists())) {
      checkSources(project.getTestCompileSourceRoots(), testClasses);
    }
  }

  private void checkSources(List<String> roots, Path classes) throws IOException {
    long compiled =
        files(classes, ".class").stream().mapToLong(StaleClasses::modified).max().orElse(0);
    for (String root : roots) {
      for (Path source : files(Path.of(root), ".java")) {
        if (modified(source) > compiled) {
          throw refusal(source);
        }
      }
    }
  }

  private void checkResources(Path folder, Path classes) throws IOException {
    for (Path resource : files(folder, "")) {
      Path copy = classes.resolve(folder.relativize(resource));
      if (Files.exists(copy)
          && modified(resource) > modified(copy)
          && Files.mismatch(resource, copy) >= 0) {
        throw refusal(resource);
      }
    }
  }

  private ConfigurationException refusal(Path source) {
    return new ConfigurationException(
        MavenModule.layoutOf(project).show(source)
            + " is newer than the compiled classes, and hadoop:verify compiles nothing. Run mvn verify or mvn hadoop:run.");
  }

  private static List<Path> files(Path folder, String ending) throws IOException {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try (Stream<Path> tree = Files.walk(folder)) {
      // Skip names that start with a dot, such as editors' lock files.
      return tree.filter(
              file ->
                  file.toString().endsWith(ending)
                      && !file.getFileName().toString().startsWith("."))
          .filter(Files::isRegularFile)
          .toList();
    }
  }

  private static long modified(Path file) {
    return file.toFile().lastModified();
  }
}
