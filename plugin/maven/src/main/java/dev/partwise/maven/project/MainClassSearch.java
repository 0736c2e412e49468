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

/** Finds the module for {@code hadoop.mainClass}, as one module after another is compiled. */
public record MainClassSearch(MavenSession session, MojoExecution execution) {
  /** Whether the class is to run in this module; fails in the last one, if none has had it. */
  public boolean runsIn(MavenProject project, String mainClass) {
    List<MavenProject> modules = session.getProjects().stream().filter(this::runsGoal).toList();
    List<MavenProject> withCode =
        modules.stream().filter(module -> !module.getPackaging().equals("pom")).toList();
    if (withCode.size() == 1) {
      // It may be in a dependency; if not, the run suggests the classes that are near.
      return withCode.get(0).getId().equals(project.getId());
    }
    String file = mainClass.replace('.', '/') + ".class";
    boolean hasClass =
        new File(project.getBuild().getOutputDirectory(), file).exists()
            || new File(project.getBuild().getTestOutputDirectory(), file).exists();
    Map<String, Boolean> searched = searched();
    synchronized (searched) {
      // A watch asks again in each round.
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

  /** Returns, for each module that has looked so far, whether the class runs in it. */
  private Map<String, Boolean> searched() {

    String key = MainClassSearch.class.getName() + execution.getGoal() + execution.getExecutionId();
    return SharedData.of(session, key, new HashMap<>());
  }
}
