package dev.partwise.maven.project;

import dev.partwise.job.ClassPath;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.maven.RepositoryUtils;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.project.MavenProject;
import org.eclipse.aether.RepositoryException;
import org.eclipse.aether.collection.CollectRequest;
import org.eclipse.aether.graph.Dependency;
import org.eclipse.aether.resolution.DependencyRequest;

/**
 * Hadoop's libraries in the versions that a cluster has, regardless of what the project has pinned
 * or excluded.
 *
 * @param conflicts the libraries that the project and Hadoop have in different versions, as a map
 *     from the project's artifact to Hadoop's
 */
public record HadoopVersions(List<Path> jars, Map<Artifact, Artifact> conflicts) {
  /**
   * Resolves Hadoop's libraries in Hadoop's own versions.
   *
   * @param classPath the project's class path, with the versions that Maven chose
   */
  public static HadoopVersions of(MavenModule module, ClassPath classPath) throws IOException {
    MavenProject project = module.project();
    if (project.getArtifacts().stream()
        .filter(
            artifact ->
                artifact.getFile() != null
                    && classPath.hadoop().contains(artifact.getFile().toPath()))
        .allMatch(artifact -> isHadoopsChoice(artifact, project))) {
      return new HadoopVersions(classPath.hadoop(), Map.of());
    }
    try {
      List<Artifact> own = resolve(module);
      List<Path> jars =
          new ArrayList<>(own.stream().map(artifact -> artifact.getFile().toPath()).toList());
      ProjectClassPath.missingBinding(
              own, project, module.repositories(), module.session().getRepositorySession())
          .ifPresent(jars::add);
      Map<Artifact, Artifact> conflicts = new LinkedHashMap<>();
      for (Artifact chosen : project.getArtifacts()) {
        own.stream()
            .filter(
                other ->
                    other.getDependencyConflictId().equals(chosen.getDependencyConflictId())
                        && !other.getBaseVersion().equals(chosen.getBaseVersion())
                        && !classPath.hadoop().contains(other.getFile().toPath()))
            .forEach(other -> conflicts.put(chosen, other));
      }
      // If the project's class path has the same Hadoop jars, keep their order. The files that
      // speed up Hadoop's start are cached per class path, and can then be reused.
      return new HadoopVersions(
          Set.copyOf(jars).equals(Set.copyOf(classPath.hadoop())) ? classPath.hadoop() : jars,
          conflicts);
    } catch (RepositoryException e) {
      throw new IOException(
          "Cannot resolve the library versions that Hadoop itself uses, which are needed to test the packaged job: "
              + e.getMessage(),
          e);
    }
  }

  private static boolean isHadoopsChoice(Artifact artifact, MavenProject project) {
    return isHadoops(artifact)
        ? ProjectClassPath.stepsInHadoop(artifact) > 0
        : HadoopManagement.isLeftToHadoop(artifact, project);
  }

  private static boolean isHadoops(Artifact artifact) {
    return artifact.getGroupId().equals("org.apache.hadoop");
  }

  private static List<Artifact> resolve(MavenModule module) throws RepositoryException {
    MavenProject project = module.project();
    CollectRequest request =
        new CollectRequest()
            .setRootArtifact(RepositoryUtils.toArtifact(project.getArtifact()))
            .setRepositories(project.getRemoteProjectRepositories());
    new HadoopManagement(project, module.repositories(), module.session().getRepositorySession())
        .versions()
        .forEach(request::addManagedDependency);
    for (Artifact artifact : project.getArtifacts()) {
      Dependency dependency =
          new Dependency(RepositoryUtils.toArtifact(artifact).setFile(null), "");
      if (isHadoops(artifact)) {
        request.addManagedDependency(dependency);
      }
      if (ProjectClassPath.stepsInHadoop(artifact) == 1
          && ProjectClassPath.INSTALLED.matcher(ProjectClassPath.key(artifact)).matches()) {
        request.addDependency(dependency.setScope(Artifact.SCOPE_COMPILE));
      }
    }
    return module
        .repositories()
        .resolveDependencies(
            module.session().getRepositorySession(), new DependencyRequest(request, null))
        .getArtifactResults()
        .stream()
        .map(result -> RepositoryUtils.toArtifact(result.getArtifact()))
        .filter(artifact -> artifact.getFile().getName().endsWith(".jar"))
        .toList();
  }
}
