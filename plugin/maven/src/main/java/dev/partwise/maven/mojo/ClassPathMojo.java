package dev.partwise.maven.mojo;

import dev.partwise.job.ConfigurationException;
import dev.partwise.maven.project.MavenModule;
import dev.partwise.maven.project.ProjectClassPath;
import dev.partwise.maven.project.RawConfiguration;
import dev.partwise.maven.revision.BuiltVersion;
import dev.partwise.maven.revision.SeparateBuild;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.inject.Inject;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.apache.maven.project.MavenProject;
import org.eclipse.aether.RepositorySystem;

/**
 * Internal: do not run this goal yourself. The goal {@code compare} runs it in the build of each
 * version, to find that version's class path and jobs.
 */
@Mojo(name = "class-path", requiresDependencyResolution = ResolutionScope.TEST, threadSafe = true)
public final class ClassPathMojo extends AbstractMojo {
  @Parameter(defaultValue = "${project}", readonly = true, required = true)
  MavenProject project;

  @Parameter(defaultValue = "${session}", readonly = true, required = true)
  MavenSession session;

  @Parameter(defaultValue = "${mojoExecution}", readonly = true, required = true)
  MojoExecution execution;

  @Inject RepositorySystem repositories;

  @Override
  public void execute() throws MojoExecutionException {
    String module = session.getUserProperties().getProperty("partwise.module");
    try {
      if (module == null) {
        throw new ConfigurationException(
            "hadoop:class-path is an internal goal that only hadoop:compare runs. To compare two versions, run mvn hadoop:compare.");
      }
      SeparateBuild build =
          new SeparateBuild(Path.of(session.getUserProperties().getProperty("partwise.tree")));
      if (execution.getExecutionId().equals("before")) {
        build.checkFolders(project);
      } else if (Files.isSameFile(Path.of(module), MavenModule.folderOf(project))) {
        build.checkDependencies(project);
        new BuiltVersion(
                ProjectClassPath.of(project, repositories, session),
                RawConfiguration.onTheCommandLine(project, execution))
            .write(Path.of(session.getUserProperties().getProperty("partwise.file")));
      }
    } catch (ConfigurationException | IOException e) {
      throw ModuleBuild.refusal(e, getLog());
    }
  }
}
