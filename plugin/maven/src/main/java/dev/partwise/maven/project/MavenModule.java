package dev.partwise.maven.project;

import dev.partwise.job.Layout;
import dev.partwise.protocol.files.Locations;
import java.io.File;
import java.nio.file.Path;
import java.util.Optional;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.project.MavenProject;
import org.apache.maven.toolchain.ToolchainManager;
import org.codehaus.plexus.PlexusContainer;
import org.eclipse.aether.RepositorySystem;

/** One module of a build, with the services of Maven that its jobs need. */
public record MavenModule(
    MavenProject project,
    MavenSession session,
    RepositorySystem repositories,
    ToolchainManager toolchains,
    PlexusContainer container) {

  public static Layout layoutOf(MavenProject project) {
    return new Layout(folderOf(project), Path.of(project.getBuild().getDirectory()));
  }

  /**
   * Returns a module's folder. The shade plugin moves the project's own to that of its reduced POM.
   */
  public static Path folderOf(MavenProject project) {
    return pomOf(project).map(Path::getParent).orElseGet(() -> project.getBasedir().toPath());
  }

  /**
   * Returns the POM that Maven has read, or none for a parent from a repository. A plugin such as
   * flatten makes the project's own file a generated one.
   */
  public static Optional<Path> pomOf(MavenProject project) {
    return Optional.ofNullable(project.getModel().getPomFile()).map(File::toPath);
  }

  public Layout layout() {
    return layoutOf(project);
  }

  /** Returns where Maven was started, which {@code -f} does not change. */
  public Path startFolder() {
    return Path.of(session.getSystemProperties().getProperty("user.dir"));
  }

  /**
   * Takes a path from the command line as relative to where Maven was started, and any other to the
   * POM.
   */
  public Path locate(String property, String path) {
    boolean typed = path.equals(session.getUserProperties().getProperty(property));
    return Path.of(Locations.absolute(path, typed ? startFolder() : folderOf(project)));
  }
}
