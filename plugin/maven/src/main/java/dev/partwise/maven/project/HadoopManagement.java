package dev.partwise.maven.project;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.maven.RepositoryUtils;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.artifact.versioning.ComparableVersion;
import org.apache.maven.project.MavenProject;
import org.eclipse.aether.RepositoryException;
import org.eclipse.aether.RepositorySystem;
import org.eclipse.aether.RepositorySystemSession;
import org.eclipse.aether.graph.Dependency;
import org.eclipse.aether.resolution.ArtifactDescriptorRequest;
import org.eclipse.aether.resolution.ArtifactRequest;
import org.eclipse.aether.resolution.ArtifactResolutionException;

/**
 * The library versions from Hadoop's own {@code dependencyManagement}, which are the versions that
 * a cluster has. Maven 3 ignores a dependency's {@code dependencyManagement}, and so can combine
 * versions that are incompatible.
 */
final class HadoopManagement {
  private final MavenProject project;
  private final RepositorySystem system;
  private final RepositorySystemSession session;
  private final Map<String, Dependency> managed = new LinkedHashMap<>();

  HadoopManagement(MavenProject project, RepositorySystem system, RepositorySystemSession session)
      throws RepositoryException {
    this.project = project;
    this.system = system;
    this.session = session;
    // All of Hadoop's modules inherit the same dependencyManagement, so reading hadoop-common is
    // enough.
    Optional<Artifact> hadoop =
        project.getArtifacts().stream()
            .filter(artifact -> artifact.getArtifactId().equals("hadoop-common"))
            .findFirst();
    if (hadoop.isPresent()) {
      ArtifactDescriptorRequest pom =
          new ArtifactDescriptorRequest(
              RepositoryUtils.toArtifact(hadoop.get()),
              project.getRemoteProjectRepositories(),
              null);
      for (Dependency library :
          system.readArtifactDescriptor(session, pom).getManagedDependencies()) {
        if (!library.getArtifact().getGroupId().equals("org.apache.hadoop")) {
          // Keep the library's managed version but drop its scope, which applies only to Hadoop's
          // own build.
          managed.putIfAbsent(
              keyOf(library.getArtifact()), new Dependency(library.getArtifact(), ""));
        }
      }
    }
  }

  Collection<Dependency> versions() {
    return managed.values();
  }

  /**
   * Returns whether a library is only a transitive dependency of Hadoop, and the project has not
   * pinned its version.
   */
  static boolean isLeftToHadoop(Artifact artifact, MavenProject project) {
    return ProjectClassPath.stepsInHadoop(artifact) > 0 && !isPinned(artifact, project);
  }

  /**
   * Returns an artifact's file. Uses Hadoop's version of the artifact unless the project has chosen
   * a version itself.
   */
  Path fileOf(Artifact artifact) throws RepositoryException {
    Dependency hadoops = managed.get(keyOf(RepositoryUtils.toArtifact(artifact)));
    if (hadoops == null
        || hadoops.getArtifact().getVersion().equals(artifact.getVersion())
        || !(isLeftToHadoop(artifact, project) || lagsBehindItsFamily(artifact, hadoops))) {
      return artifact.getFile().toPath();
    }
    try {
      ArtifactRequest jar =
          new ArtifactRequest(hadoops.getArtifact(), project.getRemoteProjectRepositories(), null);
      return system.resolveArtifact(session, jar).getArtifact().getFile().toPath();
    } catch (ArtifactResolutionException e) {
      // An offline repository may have only the version that Maven chose, so fall back to that
      // version.
      if (session.isOffline()) {
        return artifact.getFile().toPath();
      }
      throw e;
    }
  }

  /**
   * Returns whether an artifact is older than the related artifacts that come with Hadoop. For
   * example, another library may bring in one Jackson module that is too old for the Jackson
   * modules that Hadoop brings in.
   */
  private boolean lagsBehindItsFamily(Artifact artifact, Dependency hadoops) {
    String version = hadoops.getArtifact().getVersion();
    return artifact.getDependencyTrail().size() > 2
        && !isPinned(artifact, project)
        && new ComparableVersion(artifact.getVersion()).compareTo(new ComparableVersion(version))
            < 0
        && project.getArtifacts().stream()
            .filter(
                other ->
                    other.getGroupId().equals(artifact.getGroupId())
                        && isLeftToHadoop(other, project))
            .flatMap(
                other -> Stream.ofNullable(managed.get(keyOf(RepositoryUtils.toArtifact(other)))))
            .anyMatch(other -> other.getArtifact().getVersion().equals(version));
  }

  private static boolean isPinned(Artifact artifact, MavenProject project) {
    Map<String, Artifact> pinned = requireNonNullElse(project.getManagedVersionMap(), Map.of());
    return pinned.containsKey(artifact.getDependencyConflictId());
  }

  private static String keyOf(org.eclipse.aether.artifact.Artifact artifact) {
    return String.join(
        ":",
        artifact.getGroupId(),
        artifact.getArtifactId(),
        artifact.getExtension(),
        artifact.getClassifier());
  }
}
