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

/**
 * Reads the plugin's configuration directly from the POM, including unknown elements that Maven
 * would silently drop.
 */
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
   * Returns the configuration that a goal gets when it is run from the command line. {@code
   * argLine} defaults to the POM property of that name.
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

  /**
   * Returns the plugin's configurations from all executions and profiles of a module, as one text.
   */
  public static String inAnyBuild(MavenProject project, String pluginKey) {
    return inAnyProfile(project, pluginKey).toString();
  }

  /**
   * Returns the plugin's configurations from all executions and profiles of a module, active or
   * not.
   */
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

  /**
   * Returns the plugin's configurations with their {@code ${...}} expressions unresolved. The
   * module's own come before its parents'.
   */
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

  /** Returns the plugins of a build, followed by the plugins in its {@code pluginManagement}. */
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
   * Returns the plugin's {@code <configuration>} in a module, followed by the configuration of the
   * current execution.
   *
   * @param withExecutions whether to return the configuration of every execution, not just the
   *     current one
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
   * Returns {@code argLine} with its properties resolved to their current values. A goal that
   * compiles first does so in a forked lifecycle, on a copy of the project. The properties are read
   * from that copy, because plugins such as JaCoCo set them there.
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
   * Throws on an unknown or repeated parameter, on a misspelt option, and on a boolean parameter
   * that is neither true nor false.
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
        // Skip values that are still ${...} expressions, because Maven evaluates them later.
        configuration
            .child(parameter.getName())
            .filter(element -> !element.textOrEmpty().startsWith("${"))
            .ifPresent(Element::flag);
      }
    }
    new OptionCheck(session, project).check(parameters.values());
  }
}
