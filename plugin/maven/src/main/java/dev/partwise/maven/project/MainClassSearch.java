package dev.partwise.maven.project;

import dev.partwise.job.ConfigurationException;
import java.io.File;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.project.MavenProject;

/**
 * Finds the module that contains {@code hadoop.mainClass}. Each module checks for the class when
 * the build reaches it.
 */
public record MainClassSearch(MavenSession session, MojoExecution execution) {
  /**
   * Returns whether the main class should run in this module. If this is the build's last module
   * and no module has the class, throws instead.
   */
  public boolean runsIn(MavenProject project, String mainClass) {
    List<MavenProject> modules = session.getProjects().stream().filter(this::runsGoal).toList();
    List<MavenProject> withCode =
        modules.stream().filter(module -> !module.getPackaging().equals("pom")).toList();
    if (withCode.size() == 1) {
      // If only one module has code, choose it without looking for the class, which may be in
      // a dependency. If the class is missing, running the job suggests similar class names.
      return withCode.get(0).getId().equals(project.getId());
    }
    String file = mainClass.replace('.', '/') + ".class";
    boolean hasClass =
        new File(project.getBuild().getOutputDirectory(), file).exists()
            || new File(project.getBuild().getTestOutputDirectory(), file).exists();
    Map<String, Boolean> searched = searched();
    synchronized (searched) {
      // Forget the result of any earlier search of this module, because hadoop:watch searches
      // again after each change to a file.
      searched.remove(project.getId());
      boolean first = hasClass && !searched.containsValue(true);
      searched.put(project.getId(), first);
      if (searched.size() >= modules.size() && !searched.containsValue(true)) {
        throw new ConfigurationException(
            "No module has the class " + mainClass + ", which hadoop.mainClass names.");
      }
      return first;
    }
  }

  private boolean runsGoal(MavenProject module) {
    return execution.getSource() == MojoExecution.Source.CLI
        || Optional.ofNullable(module.getPlugin(execution.getPlugin().getKey()))
            .map(plugin -> plugin.getExecutionsAsMap().containsKey(execution.getExecutionId()))
            .orElse(false);
  }

  /**
   * Returns a map, shared by the whole build, of the modules searched so far and whether the class
   * runs in each.
   */
  private Map<String, Boolean> searched() {

    String key = MainClassSearch.class.getName() + execution.getGoal() + execution.getExecutionId();
    return SharedData.of(session, key, new HashMap<>());
  }
}
