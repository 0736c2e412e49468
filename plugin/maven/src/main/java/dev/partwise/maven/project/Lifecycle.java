package dev.partwise.maven.project;

import static java.util.Objects.requireNonNullElse;

import dev.partwise.job.Layout;
import dev.partwise.job.SourceFolders;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.artifact.ArtifactUtils;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.lifecycle.LifecycleExecutor;
import org.apache.maven.model.Plugin;
import org.apache.maven.model.Resource;
import org.apache.maven.plugin.AbstractMojoExecutionException;
import org.apache.maven.plugin.BuildPluginManager;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.util.xml.Xpp3Dom;
import org.jspecify.annotations.Nullable;

/**
 * Runs the early phases of a module's lifecycle inside the current build, repeatedly if needed.
 * {@code hadoop:watch} uses it to recompile.
 */
public final class Lifecycle {

  private static final Pattern SOURCE_PARAMETER =
      Pattern.compile("(?i).*source(s|Roots?|Dirs?|Directory|Directories)");

  private final MavenModule module;
  private final LifecycleExecutor planner;
  private final BuildPluginManager plugins;
  private @Nullable SourceFolders folders;

  public Lifecycle(MavenModule module, LifecycleExecutor planner, BuildPluginManager plugins) {
    this.module = module;
    this.planner = planner;
    this.plugins = plugins;
  }

  /**
   * Points this module's dependencies on other modules at their class folders instead of their
   * jars, so that it sees recompiled classes. Also marks this module as compiled, so that later
   * modules can resolve it.
   */
  public void useFolders() {
    for (Artifact library : module.project().getArtifacts()) {
      for (MavenProject other : module.session().getProjects()) {
        boolean isOthers =
            ArtifactUtils.key(library).equals(ArtifactUtils.key(other.getArtifact()));
        if (isOthers
            && library.getArtifactHandler().isAddedToClasspath()
            && !library.hasClassifier()) {
          library.setFile(new File(other.getBuild().getOutputDirectory()));
        } else if (isOthers && "tests".equals(library.getClassifier())) {
          library.setFile(new File(other.getBuild().getTestOutputDirectory()));
        }
      }
    }
    module.project().addLifecyclePhase("compile");
    module.project().addLifecyclePhase("test-compile");
  }

  /** Runs every goal that the POM binds to the phases up to and including the given phase. */
  public void runThrough(String phase) throws IOException {
    MavenSession session = module.session();

    session.setCurrentProject(module.project());
    // Forget the cached list of source folders, because a plugin that is about to run may
    // add one.
    folders = null;
    try {
      for (MojoExecution step :
          planner.calculateExecutionPlan(session, phase).getMojoExecutions()) {
        planner.executeForkedExecutions(step, session);
        plugins.executeMojo(session, step);
      }
      // A goal that adds resources adds them again on every run, so remove the duplicates.
      for (List<Resource> resources :
          List.of(module.project().getResources(), module.project().getTestResources())) {
        Set<String> seen = new HashSet<>();
        resources.removeIf(resource -> !seen.add(resource.toString()));
      }
    } catch (AbstractMojoExecutionException e) {
      throw new IOException(requireNonNullElse(e.getMessage(), e.toString()), e);
    } catch (Exception e) {
      // Catch every exception: Maven's methods declare a dozen types, and the caller would
      // treat them all alike.
      throw new IOException("Cannot run the phase " + phase + ": " + e.getMessage(), e);
    }
  }

  public SourceFolders folders() {
    if (folders == null) {
      folders = findFolders();
    }
    return folders;
  }

  private SourceFolders findFolders() {
    MavenProject project = module.project();
    List<Path> resources = places(project.getResources().stream().map(Resource::getDirectory));
    List<Path> testResources =
        places(project.getTestResources().stream().map(Resource::getDirectory));
    List<String> roots = new ArrayList<>(project.getCompileSourceRoots());
    roots.add("src");
    for (Plugin plugin : project.getBuildPlugins()) {
      addSourceFolders(plugin.getConfiguration(), roots);
      plugin.getExecutions().forEach(each -> addSourceFolders(each.getConfiguration(), roots));
    }
    List<Path> main = places(roots.stream());
    List<Path> tests =
        places(Stream.concat(Stream.of("src/test"), project.getTestCompileSourceRoots().stream()));
    return new SourceFolders(
        Stream.concat(main.stream(), resources.stream()).toList(),
        Stream.concat(tests.stream(), testResources.stream()).toList(),
        Stream.concat(resources.stream(), testResources.stream()).toList(),
        Path.of(project.getBuild().getOutputDirectory()),
        Path.of(project.getBuild().getTestOutputDirectory()));
  }

  /**
   * Adds the source folders in a plugin's configuration. A compiler or a code generator may be
   * configured with folders that are not among the project's source roots.
   */
  private static void addSourceFolders(@Nullable Object configuration, List<String> folders) {
    if (configuration instanceof Xpp3Dom dom) {
      for (Xpp3Dom parameter : dom.getChildren()) {
        if (SOURCE_PARAMETER.matcher(parameter.getName()).matches()) {
          Stream.concat(Stream.of(parameter), Stream.of(parameter.getChildren()))
              .map(Xpp3Dom::getValue)
              .filter(Objects::nonNull)
              .forEach(folders::add);
        }
      }
    }
  }

  /**
   * Resolves the folders to watch. Skips any folder that contains {@code target} or is inside it,
   * because every compilation changes files there.
   */
  private List<Path> places(Stream<String> folders) {
    Layout layout = module.layout();
    return folders
        .map(folder -> layout.base().resolve(folder).normalize())
        .filter(folder -> !layout.touchesTarget(folder))
        .toList();
  }
}
