package dev.partwise.maven.project;

import static java.util.Objects.requireNonNullElse;

import dev.partwise.job.ConfigurationException;
import dev.partwise.job.config.Element;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.model.BuildBase;
import org.apache.maven.model.Model;
import org.apache.maven.model.Plugin;
import org.apache.maven.model.Profile;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.PluginParameterExpressionEvaluator;
import org.apache.maven.plugin.descriptor.MojoDescriptor;
import org.apache.maven.plugin.descriptor.Parameter;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.component.configurator.expression.ExpressionEvaluationException;
import org.codehaus.plexus.component.configurator.expression.ExpressionEvaluator;
import org.codehaus.plexus.util.xml.Xpp3Dom;
import org.jspecify.annotations.Nullable;

/** The plugin's configuration as the POM has it, before Maven drops what it does not know. */
public final class RawConfiguration {
  private static final Pattern LATE_PROPERTY = Pattern.compile("@\\{([^}]+)}");

  private RawConfiguration() {}

  public static Optional<Element> element(Xpp3Dom configuration, String name) {
    return Optional.ofNullable(configuration.getChild(name)).map(RawConfiguration::element);
  }

  public static Element element(Xpp3Dom dom) {
    return new Element(node(dom));
  }

  static Element.Node node(Xpp3Dom dom) {
    List<Element.Node> children = new ArrayList<>();
    for (Xpp3Dom child : dom.getChildren()) {
      children.add(node(child));
    }
    return new Element.Node(dom.getName(), requireNonNullElse(dom.getValue(), ""), children);
  }

  /**
   * Returns what a goal on the command line gets, with the {@code argLine} of the POM's properties.
   */
  public static Xpp3Dom onTheCommandLine(MavenProject module, MojoExecution execution) {
    Xpp3Dom merged = new Xpp3Dom("configuration");
    for (Xpp3Dom configuration : of(module, execution, false)) {
      merged = Xpp3Dom.mergeXpp3Dom(new Xpp3Dom(configuration), merged);
    }
    if (merged.getChild("argLine") == null) {
      Xpp3Dom argLine = new Xpp3Dom("argLine");
      argLine.setValue(module.getProperties().getProperty("argLine", ""));
      merged.addChild(argLine);
    }
    return merged;
  }

  /** Returns, as text, all that any execution or profile of a module gives the plugin. */
  public static String inAnyBuild(MavenProject project, String pluginKey) {
    return inAnyProfile(project, pluginKey).toString();
  }

  /** Returns the same as elements. */
  public static List<Xpp3Dom> inAnyProfile(MavenProject project, String pluginKey) {
    List<BuildBase> builds = new ArrayList<>(List.of(project.getBuild()));
    for (MavenProject module = project; module != null; module = module.getParent()) {
      module.getModel().getProfiles().stream()
          .map(Profile::getBuild)
          .filter(Objects::nonNull)
          .forEach(builds::add);
    }
    return configurationsIn(builds, pluginKey);
  }

  /** Returns the same with their expressions still in place, the module's own first. */
  static List<Xpp3Dom> asWritten(WrittenPoms poms, String pluginKey) {
    return configurationsIn(
        poms.withProfiles().stream()
            .<BuildBase>map(
                part ->
                    part instanceof Profile profile
                        ? profile.getBuild()
                        : ((Model) part).getBuild())
            .toList(),
        pluginKey);
  }

  static Stream<Xpp3Dom> withDescendants(Xpp3Dom element) {
    return Stream.concat(
        Stream.of(element),
        Stream.of(element.getChildren()).flatMap(RawConfiguration::withDescendants));
  }

  private static List<Xpp3Dom> configurationsIn(List<BuildBase> builds, String pluginKey) {
    List<@Nullable Object> found = new ArrayList<>();
    for (BuildBase build : builds) {
      for (Plugin plugin : pluginsOf(build)) {
        if (plugin.getKey().equals(pluginKey)) {
          found.add(plugin.getConfiguration());
          plugin.getExecutions().forEach(execution -> found.add(execution.getConfiguration()));
        }
      }
    }
    return found.stream().filter(Objects::nonNull).map(Xpp3Dom.class::cast).toList();
  }

  /** Returns the plugins of a build, followed by those that it manages. */
  static List<Plugin> pluginsOf(@Nullable BuildBase build) {
    if (build == null) {
      return List.of();
    }
    List<Plugin> plugins = new ArrayList<>(build.getPlugins());
    if (build.getPluginManagement() != null) {
      plugins.addAll(build.getPluginManagement().getPlugins());
    }
    return plugins;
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

  /**
   * Returns {@code argLine} with its properties as they are now. What a plugin such as JaCoCo sets
   * in the lifecycle that a goal forks stays in that copy of the project, where Maven does not
   * look.
   */
  public static String argLine(
      MojoExecution execution, MavenProject project, MavenSession session) {
    MavenSession forked = session.clone();
    forked.setCurrentProject(project.getExecutionProject());
    ExpressionEvaluator properties = new PluginParameterExpressionEvaluator(forked, execution);
    String line =
        element(execution.getConfiguration(), "argLine").map(Element::textOrEmpty).orElse("");
    return LATE_PROPERTY
        .matcher(evaluate(line, properties))
        .replaceAll(
            name -> Matcher.quoteReplacement(evaluate("${" + name.group(1) + "}", properties)));
  }

  private static String evaluate(String text, ExpressionEvaluator properties) {
    try {
      return Objects.toString(properties.evaluate(text), "");
    } catch (ExpressionEvaluationException e) {
      throw new ConfigurationException("argLine cannot be read: " + e.getMessage());
    }
  }

  public static Map<String, String> environment(MojoExecution execution) {
    Map<String, String> variables = new LinkedHashMap<>();
    element(execution.getConfiguration(), "environmentVariables")
        .map(Element::namedChildren)
        .orElse(List.of())
        .forEach(variable -> variables.put(variable.name(), variable.textOrEmpty()));
    return variables;
  }

  /**
   * Fails on an unknown or repeated parameter, on a misspelt option, and on a switch that is
   * neither true nor false.
   */
  public static void check(MojoExecution execution, MavenSession session, MavenProject project)
      throws IOException {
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
      Element configuration = element(dom).allowing(parameters.keySet());
      for (Parameter parameter : switches) {
        // An expression that is left over here is one that Maven evaluates later.
        configuration
            .child(parameter.getName())
            .filter(element -> !element.textOrEmpty().startsWith("${"))
            .ifPresent(Element::flag);
      }
    }
    new OptionCheck(session, project).check(parameters.values());
  }
}
