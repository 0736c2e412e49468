package dev.partwise.mojo;

import dev.partwise.check.Finding;
import dev.partwise.job.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.apache.maven.model.BuildBase;
import org.apache.maven.model.Plugin;
import org.apache.maven.model.Profile;
import org.apache.maven.project.MavenProject;

/** Finds folders in {@code src/test/hadoop} that no job uses, in any execution or profile. */
record UnusedSamples(MavenProject project, String pluginKey) {

  /** Returns a warning for each. */
  List<Finding> find() throws IOException {
    Layout layout = Layout.of(project);
    List<Finding> warnings = new ArrayList<>();
    List<Path> folders = Folders.entries(layout.samples(""));
    String pom = folders.isEmpty() ? "" : configurations();
    for (Path folder : folders) {
      String name = folder.getFileName().toString();
      Pattern used = Pattern.compile("[<\\\\/]" + Pattern.quote(name) + "(?![\\w.-])");
      if (Files.isDirectory(folder) && !name.startsWith(".") && !used.matcher(pom).find()) {
        warnings.add(
            Finding.warning(
                "unused-sample",
                "No job uses " + layout.show(folder) + ", so nothing in it is checked.",
                List.of(),
                "Declare it in <jobs>: <%1$s><mainClass>...</mainClass></%1$s>".formatted(name)));
      }
    }
    return warnings;
  }

  private String configurations() {
    List<BuildBase> builds = new ArrayList<>(List.of(project.getBuild()));
    for (MavenProject module = project; module != null; module = module.getParent()) {
      module.getModel().getProfiles().stream()
          .map(Profile::getBuild)
          .filter(Objects::nonNull)
          .forEach(builds::add);
    }
    StringBuilder text = new StringBuilder();
    for (BuildBase build : builds) {
      List<Plugin> plugins = new ArrayList<>(build.getPlugins());
      if (build.getPluginManagement() != null) {
        plugins.addAll(build.getPluginManagement().getPlugins());
      }
      for (Plugin plugin : plugins) {
        if (plugin.getKey().equals(pluginKey)) {
          text.append(plugin.getConfiguration());
          plugin.getExecutions().forEach(execution -> text.append(execution.getConfiguration()));
        }
      }
    }
    return text.toString();
  }
}
