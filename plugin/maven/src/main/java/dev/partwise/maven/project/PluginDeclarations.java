package dev.partwise.maven.project;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.maven.model.BuildBase;
import org.apache.maven.model.Model;
import org.apache.maven.model.Plugin;
import org.apache.maven.model.PluginExecution;
import org.apache.maven.model.io.xpp3.MavenXpp3Reader;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.util.xml.Xpp3Dom;
import org.codehaus.plexus.util.xml.pull.XmlPullParserException;
import org.jspecify.annotations.Nullable;

/**
 * The declarations of this plugin in the POM files of a module and its parents. The files are read
 * directly, because Maven's model has the active profiles merged in and cannot show what a build
 * without them would have.
 */
public final class PluginDeclarations {
  private static final String NEW_EXECUTION = "verify-jobs";

  private final Plugin plugin;
  private final List<Plugin> inThisBuild;
  private final List<Plugin> outsideProfiles = new ArrayList<>();
  private final List<Plugin> inProfiles = new ArrayList<>();

  public PluginDeclarations(MavenProject module, Plugin plugin) throws IOException {
    this.plugin = plugin;
    inThisBuild = in(module.getBuild()).stream().limit(1).toList();
    for (MavenProject each = module; each != null; each = each.getParent()) {
      Model model = asWritten(each);
      outsideProfiles.addAll(in(model.getBuild()));
      model.getProfiles().forEach(profile -> inProfiles.addAll(in(profile.getBuild())));
    }
  }

  /**
   * Returns whether the POMs leave it undecided when jobs are tested under cluster conditions. That
   * is so if no profile declares the plugin, and no declaration sets {@code <rehearse>}.
   */
  public boolean leaveRehearsalsOpen() {
    return inProfiles.isEmpty()
        && outsideProfiles.stream()
            .noneMatch(
                each ->
                    each.getConfiguration() instanceof Xpp3Dom configuration
                        && configuration.getChild("rehearse") != null);
  }

  /**
   * Returns the plugin version to add to the POM, or empty if the module already has a version
   * regardless of profiles.
   */
  public Optional<String> missingVersion() {
    // Also check Maven's effective model, because the module may not inherit a parent's
    // declaration.
    return hasVersion(outsideProfiles) && hasVersion(inThisBuild)
        ? Optional.empty()
        : Optional.of(plugin.getVersion());
  }

  /**
   * Returns the id of the execution to add to the POM, or empty if the module already runs {@code
   * verify} regardless of profiles.
   */
  public Optional<String> missingExecution() {
    List<String> declared = verifying(outsideProfiles);
    if (verifying(inThisBuild).stream().anyMatch(declared::contains)) {
      return Optional.empty();
    }
    // If a profile already has an execution of verify, reuse its id so that Maven merges the
    // two. With a different id, each job would run twice when that profile is active.
    return Optional.of(
        verifying(inProfiles).stream()
            .filter(id -> executions(outsideProfiles).noneMatch(each -> each.getId().equals(id)))
            .findFirst()
            .orElse(NEW_EXECUTION));
  }

  private static boolean hasVersion(List<Plugin> declarations) {
    return declarations.stream().anyMatch(each -> each.getVersion() != null);
  }

  private static List<String> verifying(List<Plugin> declarations) {
    return executions(declarations)
        .filter(each -> each.getGoals().contains("verify") && !"none".equals(each.getPhase()))
        .map(PluginExecution::getId)
        .toList();
  }

  private static Stream<PluginExecution> executions(List<Plugin> declarations) {
    return declarations.stream().flatMap(each -> each.getExecutions().stream());
  }

  private List<Plugin> in(@Nullable BuildBase build) {
    return RawConfiguration.pluginsOf(build).stream()
        .filter(each -> plugin.getArtifactId().equals(each.getArtifactId()))
        .filter(
            each ->
                each.getGroupId().equals(plugin.getGroupId()) || each.getGroupId().startsWith("${"))
        .toList();
  }

  /**
   * Reads a project's POM from its file. {@code getOriginalModel()} is not reliable, because the
   * flatten plugin replaces it.
   */
  private static Model asWritten(MavenProject project) throws IOException {
    Optional<Path> pom = MavenModule.pomOf(project);
    if (pom.isEmpty()) {
      return project.getOriginalModel();
    }
    try (InputStream in = Files.newInputStream(pom.get())) {
      return new MavenXpp3Reader().read(in, false);
    } catch (XmlPullParserException e) {
      throw new IOException("Cannot read " + pom.get() + ": " + e.getMessage(), e);
    }
  }
}
