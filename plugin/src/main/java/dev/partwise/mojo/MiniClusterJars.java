package dev.partwise.mojo;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.aether.RepositoryException;
import org.eclipse.aether.artifact.DefaultArtifact;
import org.eclipse.aether.collection.CollectRequest;
import org.eclipse.aether.graph.Dependency;
import org.eclipse.aether.resolution.DependencyRequest;
import org.eclipse.aether.util.filter.DependencyFilterUtils;

/** Resolves Hadoop's mini cluster, apart from the project's own dependencies. */
record MiniClusterJars(JobsMojo mojo) {
  List<Path> resolve(String hadoopVersion) throws IOException {
    CollectRequest request =
        new CollectRequest().setRepositories(mojo.project.getRemoteProjectRepositories());
    String miniCluster = "org.apache.hadoop:hadoop-minicluster:" + hadoopVersion;
    request.addDependency(new Dependency(new DefaultArtifact(miniCluster), "runtime"));
    try {
      return mojo
          .repositories
          .resolveDependencies(
              mojo.session.getRepositorySession(),
              new DependencyRequest(request, DependencyFilterUtils.classpathFilter("runtime")))
          .getArtifactResults()
          .stream()
          .map(result -> result.getArtifact().getFile().toPath())
          .toList();
    } catch (RepositoryException e) {
      throw new IOException("Cannot resolve " + miniCluster + ": " + e.getMessage(), e);
    }
  }
}
