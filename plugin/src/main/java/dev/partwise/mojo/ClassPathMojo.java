package dev.partwise.mojo;

import dev.partwise.classpath.ProjectClassPath;
import dev.partwise.execution.ModuleBuild;
import dev.partwise.model.ConfigurationException;
import dev.partwise.revision.ClassPathFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.inject.Inject;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.apache.maven.project.MavenProject;
import org.eclipse.aether.RepositorySystem;

/** Is run by the goal {@code compare} in the build of another revision, to learn its class path. */
@Mojo(name = "class-path", requiresDependencyResolution = ResolutionScope.TEST, threadSafe = true)
public final class ClassPathMojo extends AbstractMojo {
  @Parameter(defaultValue = "${project}", readonly = true, required = true)
  MavenProject project;

  @Parameter(defaultValue = "${session}", readonly = true, required = true)
  MavenSession session;

  @Inject RepositorySystem repositories;

  @Override
  public void execute() throws MojoExecutionException {
    String module = session.getUserProperties().getProperty("partwise.module");
    try {
      if (module == null) {
        throw new ConfigurationException("hadoop:class-path is only for hadoop:compare.");
      }
      if (Files.isSameFile(Path.of(module), project.getBasedir().toPath())) {
        ClassPathFile.write(
            ProjectClassPath.of(project, repositories, session.getRepositorySession()),
            Path.of(session.getUserProperties().getProperty("partwise.file")));
      }
    } catch (ConfigurationException | IOException e) {
      throw ModuleBuild.refusal(e, getLog());
    }
  }
}
