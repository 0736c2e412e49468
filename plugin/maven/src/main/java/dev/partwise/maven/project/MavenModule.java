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
   * Returns a module's folder. {@code getBasedir()} is not reliable, because the shade plugin
   * changes it to the folder of the dependency-reduced POM.
   */
  public static Path folderOf(MavenProject project) {
    return pomOf(project).map(Path::getParent).orElseGet(() -> project.getBasedir().toPath());
  }

  /**
   * Returns the POM file that Maven read, or empty for a parent from a repository. {@code
   * getFile()} is not reliable, because plugins such as flatten replace it with a generated file.
   */
  public static Optional<Path> pomOf(MavenProject project) {
    return Optional.ofNullable(project.getModel().getPomFile()).map(File::toPath);
  }

  public Layout layout() {
    return layoutOf(project);
  }

  /**
   * Returns the working directory in which Maven was started. The option {@code -f} does not change
   * it.
   */
  public Path startFolder() {
    return Path.of(session.getSystemProperties().getProperty("user.dir"));
  }

  /**
   * Resolves a parameter's path. A path from the command line is relative to the folder where Maven
   * was started, and any other path is relative to the POM.
   */
  public Path locate(String property, String path) {
    boolean typed = path.equals(session.getUserProperties().getProperty(property));
    return Path.of(Locations.absolute(path, typed ? startFolder() : folderOf(project)));
  }
}
