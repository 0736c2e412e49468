package dev.partwise.mojo;

import static java.util.Objects.requireNonNullElse;

import dev.partwise.job.Spelling;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;
import java.util.TreeMap;
import org.apache.maven.model.Plugin;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.descriptor.MojoDescriptor;
import org.apache.maven.plugin.descriptor.Parameter;
import org.apache.maven.plugin.logging.Log;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.util.xml.Xpp3Dom;
import org.jspecify.annotations.Nullable;

/** The plugin's configuration as the POM has it, before Maven drops what it does not know. */
final class RawConfiguration {
  private RawConfiguration() {}

  static Optional<Element> element(Xpp3Dom configuration, String name) {
    return Optional.ofNullable(configuration.getChild(name)).map(Element::new);
  }

  /**
   * Returns the plugin's {@code <configuration>} in a module, and maybe those of its executions.
   */
  static List<Xpp3Dom> of(MavenProject module, MojoExecution execution, boolean withExecutions) {
    String key = execution.getPlugin().getKey();
    Plugin plugin = module.getPlugin(key);
    if (plugin == null && module.getPluginManagement() != null) {
      plugin = module.getPluginManagement().getPluginsAsMap().get(key);
    }
    List<@Nullable Object> configurations = new ArrayList<>();
    if (plugin != null) {
      configurations.add(plugin.getConfiguration());
      plugin.getExecutions().stream()
          .filter(each -> withExecutions || each.getId().equals(execution.getExecutionId()))
          .forEach(each -> configurations.add(each.getConfiguration()));
    }
    return configurations.stream().filter(Objects::nonNull).map(Xpp3Dom.class::cast).toList();
  }

  /** Fails on an unknown or repeated parameter, and on a switch that is neither true nor false. */
  static void check(MojoExecution execution, MavenProject project, Properties given, Log log) {
    Map<String, Parameter> parameters = new TreeMap<>();
    for (MojoDescriptor goal : execution.getMojoDescriptor().getPluginDescriptor().getMojos()) {
      goal.getParameters().stream()
          .filter(Parameter::isEditable)
          .forEach(parameter -> parameters.put(parameter.getName(), parameter));
    }
    List<Parameter> switches =
        parameters.values().stream()
            .filter(parameter -> parameter.getType().equals("boolean"))
            .toList();
    for (Xpp3Dom dom : of(project, execution, true)) {
      Element configuration = new Element(dom).allowing(parameters.keySet());
      for (Parameter parameter : switches) {
        // An expression that is left over here is one that Maven evaluates later.
        configuration
            .child(parameter.getName())
            .filter(element -> !element.textOrEmpty().startsWith("${"))
            .ifPresent(Element::flag);
      }
    }
    checkProperties(parameters.values(), given, project.getProperties(), log);
  }

  private static void checkProperties(
      Collection<Parameter> parameters, Properties given, Properties inPom, Log log) {
    List<String> known = new ArrayList<>();
    for (Parameter parameter : parameters) {
      String expression = requireNonNullElse(parameter.getExpression(), "");
      if (expression.startsWith("${hadoop.")) {
        String name = expression.substring(2, expression.length() - 1);
        known.add(name);
        String value = given.getProperty(name, inPom.getProperty(name, "false"));
        if (parameter.getType().equals("boolean") && !value.matches("(?i)true|false")) {
          throw new ConfigurationException(name + " must be true or false, not \"" + value + "\".");
        }
      }
    }
    // Only a warning: properties such as hadoop.version are the user's own.
    for (String name : given.stringPropertyNames()) {
      List<String> near = Spelling.near(name, known);
      if (!known.contains(name) && !inPom.containsKey(name) && !near.isEmpty()) {
        log.warn(
            "-D" + name + " means nothing to this plugin. Did you mean -D" + near.get(0) + "?");
      }
    }
  }
}
