package dev.partwise.maven.project;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.artifact.ArtifactUtils;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.project.MavenProject;

/**
 * Distinguishes the project's own modules from third-party libraries. The file type is no guide:
 * Maven supplies a module as a folder or as a jar, depending on the phase and on where it was
 * started.
 */
public final class OwnModules {
  private final Set<String> keys = new HashSet<>();

  public OwnModules(MavenSession session, MavenProject project) throws IOException {
    List<MavenProject> reactor =
        requireNonNullElse(session.getAllProjects(), session.getProjects());
    reactor.forEach(module -> keys.add(ArtifactUtils.versionlessKey(module.getArtifact())));
    // A build started in a module's own folder has no other module in its reactor, so also read the
    // modules that the parent POMs list.
    Set<Path> seen = new HashSet<>();
    for (MavenProject parent = project.getParent(); parent != null; parent = parent.getParent()) {
      if (parent.getFile() != null && !reactor.contains(parent)) {
        addModulesOf(MavenModule.folderOf(parent), seen);
      }
    }
  }

  public boolean contains(Artifact artifact) {
    return keys.contains(ArtifactUtils.versionlessKey(artifact));
  }

  private void addModulesOf(Path folder, Set<Path> seen) throws IOException {
    Optional<PomFile> pom = seen.add(folder) ? PomFile.in(folder) : Optional.empty();
    if (pom.isPresent()) {
      keys.add(pom.get().key());
      for (Path module : pom.get().modules()) {
        addModulesOf(module, seen);
      }
    }
  }
}
