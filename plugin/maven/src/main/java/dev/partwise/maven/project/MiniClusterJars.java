package dev.partwise.maven.project;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.eclipse.aether.RepositoryException;
import org.eclipse.aether.RepositorySystemSession;
import org.eclipse.aether.artifact.Artifact;
import org.eclipse.aether.artifact.DefaultArtifact;
import org.eclipse.aether.collection.CollectRequest;
import org.eclipse.aether.graph.Dependency;
import org.eclipse.aether.repository.RemoteRepository;
import org.eclipse.aether.resolution.ArtifactDescriptorRequest;
import org.eclipse.aether.resolution.DependencyRequest;

/** Resolves the jars of Hadoop's mini cluster, separately from the project's own dependencies. */
record MiniClusterJars(MavenModule module) {
  private static final String SCOPE = "runtime";

  /**
   * Libraries that the mini cluster needs but does not declare. Their versions come from the parent
   * POM of the mini cluster's artifact.
   */
  private static final Set<String> UNDECLARED =
      Set.of("junit", "junit-jupiter-api", "mockito-core", "mockito-all");

  List<Path> resolve(String hadoopVersion) throws IOException {
    Artifact miniCluster =
        new DefaultArtifact("org.apache.hadoop:hadoop-minicluster:" + hadoopVersion);
    RepositorySystemSession session = module.session().getRepositorySession();
    List<RemoteRepository> remotes = module.project().getRemoteProjectRepositories();
    CollectRequest request = new CollectRequest().setRepositories(remotes);
    request.addDependency(new Dependency(miniCluster, SCOPE));
    try {
      module
          .repositories()
          .readArtifactDescriptor(
              session, new ArtifactDescriptorRequest(miniCluster, remotes, null))
          .getManagedDependencies()
          .stream()
          .filter(managed -> UNDECLARED.contains(managed.getArtifact().getArtifactId()))
          .forEach(managed -> request.addDependency(managed.setScope(SCOPE)));
      return module
          .repositories()
          .resolveDependencies(session, new DependencyRequest(request, null))
          .getArtifactResults()
          .stream()
          .map(result -> result.getArtifact().getFile().toPath())
          .toList();
    } catch (RepositoryException e) {
      throw new IOException("Cannot resolve " + miniCluster + ": " + e.getMessage(), e);
    }
  }
}
