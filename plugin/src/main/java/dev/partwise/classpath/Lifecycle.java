package dev.partwise.classpath;

import static java.util.Objects.requireNonNullElse;

import dev.partwise.model.Layout;
import dev.partwise.model.SourceFolders;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.lifecycle.LifecycleExecutor;
import org.apache.maven.model.Resource;
import org.apache.maven.plugin.AbstractMojoExecutionException;
import org.apache.maven.plugin.BuildPluginManager;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.project.MavenProject;

/** Runs the first phases of a module's lifecycle, as often as it is asked to, in this build. */
public record Lifecycle(MavenModule module, LifecycleExecutor planner, BuildPluginManager plugins) {

  /** Lets the modules after this one find its folders, before anything has been compiled. */
  public void promiseClasses() {
    module.project().addLifecyclePhase("compile");
    module.project().addLifecyclePhase("test-compile");
  }

  /** Runs every goal that the POM binds up to this phase, with the POM's own settings. */
  public void runThrough(String phase) throws IOException {
    MavenSession session = module.session();

    session.setCurrentProject(module.project());
    try {
      for (MojoExecution step :
          planner.calculateExecutionPlan(session, phase).getMojoExecutions()) {
        planner.executeForkedExecutions(step, session);
        plugins.executeMojo(session, step);
      }
    } catch (AbstractMojoExecutionException e) {
      throw new IOException(requireNonNullElse(e.getMessage(), e.toString()), e);
    } catch (Exception e) {
      // Maven's methods declare a dozen kinds, none of which the caller could tell apart.
      throw new IOException("Cannot run the phase " + phase + ": " + e.getMessage(), e);
    }
  }

  public SourceFolders folders() {
    MavenProject project = module.project();
    List<Path> resources = places(project.getResources().stream().map(Resource::getDirectory));
    List<Path> testResources =
        places(project.getTestResources().stream().map(Resource::getDirectory));
    List<Path> main =
        places(Stream.concat(Stream.of("src"), project.getCompileSourceRoots().stream()));
    List<Path> tests =
        places(Stream.concat(Stream.of("src/test"), project.getTestCompileSourceRoots().stream()));
    return new SourceFolders(
        Stream.concat(main.stream(), resources.stream()).toList(),
        Stream.concat(tests.stream(), testResources.stream()).toList(),
        Stream.concat(resources.stream(), testResources.stream()).toList(),
        Path.of(project.getBuild().getOutputDirectory()),
        Path.of(project.getBuild().getTestOutputDirectory()));
  }

  /** Leaves out what holds or lies in {@code target}, where every round changes files. */
  private List<Path> places(Stream<String> folders) {
    Layout layout = module.layout();
    return folders
        .map(folder -> layout.base().resolve(folder).normalize())
        .filter(
            folder -> !folder.startsWith(layout.target()) && !layout.target().startsWith(folder))
        .toList();
  }
}
