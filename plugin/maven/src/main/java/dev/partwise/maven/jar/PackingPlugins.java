package dev.partwise.maven.jar;

import dev.partwise.maven.project.MavenModule;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.maven.model.BuildBase;
import org.apache.maven.model.Plugin;
import org.apache.maven.model.PluginExecution;
import org.apache.maven.model.Profile;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.util.xml.Xpp3Dom;

/**
 * The plugins with which a module bundles its dependencies, such as shade and assembly, and their
 * settings.
 */
record PackingPlugins(MavenProject project) {
  private static final String SHADE = "maven-shade-plugin";
  private static final Set<String> PLUGINS =
      Set.of(SHADE, "maven-assembly-plugin", "spring-boot-maven-plugin");
  private static final Set<String> GOALS = Set.of("copy-dependencies", "unpack-dependencies");

  /**
   * Returns whether any build of the module may bundle its dependencies. Inactive profiles count
   * too, because bundling is often in a release profile.
   */
  boolean mayPack() {
    List<BuildBase> builds = new ArrayList<>(List.of(project.getBuild()));
    for (MavenProject each = project; each != null; each = each.getParent()) {
      each.getModel().getProfiles().stream()
          .map(Profile::getBuild)
          .filter(Objects::nonNull)
          .forEach(builds::add);
    }
    return builds.stream()
        .flatMap(build -> build.getPlugins().stream())
        .anyMatch(PackingPlugins::packs);
  }

  /** Returns the output files and folders that are configured for the bundling plugins. */
  Stream<Path> destinations() {
    return project.getBuildPlugins().stream()
        .filter(plugin -> PLUGINS.contains(plugin.getArtifactId()))
        .flatMap(plugin -> plugin.getExecutions().stream())
        .map(PluginExecution::getConfiguration)
        .flatMap(
            settings ->
                settings instanceof Xpp3Dom dom ? Stream.of(dom.getChildren()) : Stream.empty())
        .filter(
            setting ->
                setting.getName().matches("output(File|Directory)") && setting.getValue() != null)
        .map(setting -> MavenModule.folderOf(project).resolve(setting.getValue()));
  }

  boolean shades() {
    return !shadeExecutions().isEmpty();
  }

  /** Returns whether the shade plugin's configuration sets this parameter to anything but false. */
  boolean shadesWith(String parameter) {
    return shadeExecutions().stream()
        .anyMatch(
            each ->
                each.getConfiguration() instanceof Xpp3Dom dom
                    && dom.getChild(parameter) != null
                    && !"false".equals(dom.getChild(parameter).getValue()));
  }

  private List<PluginExecution> shadeExecutions() {
    return project.getBuildPlugins().stream()
        .filter(plugin -> plugin.getArtifactId().equals(SHADE))
        .flatMap(plugin -> plugin.getExecutions().stream())
        .filter(each -> !"none".equals(each.getPhase()))
        .toList();
  }

  private static boolean packs(Plugin plugin) {
    return PLUGINS.contains(plugin.getArtifactId())
        || plugin.getExecutions().stream()
            .anyMatch(each -> !Collections.disjoint(each.getGoals(), GOALS));
  }
}
