package dev.partwise.maven.project;

import static java.util.Objects.requireNonNullElse;

import dev.partwise.job.plan.Overrides;
import dev.partwise.protocol.wording.Secrets;
import dev.partwise.report.SecretFinder;
import java.io.File;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.util.xml.Xpp3Dom;
import org.jspecify.annotations.Nullable;

/**
 * Finds the secrets, such as passwords, that a build's POMs and command line pass to its jobs, so
 * that reports can hide them.
 */
public final class BuildSecrets {

  /**
   * An environment variable's value is treated as a secret if it has at least this many characters,
   * whatever the variable's name. Paths of existing files are exempt.
   */
  private static final int LONG_VARIABLE = 12;

  private final MavenSession session;
  private final String pluginKey;
  private final SecretFinder finder = new SecretFinder();

  private BuildSecrets(MavenSession session, String pluginKey) {
    this.session = session;
    this.pluginKey = pluginKey;
  }

  public static Secrets of(MavenSession session, MojoExecution execution) throws IOException {
    return new BuildSecrets(session, execution.getPlugin().getKey()).find();
  }

  /** Returns the secrets in the plugin's configuration in another git revision of the project. */
  public static Secrets ofRevision(
      MavenSession session, MojoExecution execution, Xpp3Dom configuration) throws IOException {
    BuildSecrets revision = new BuildSecrets(session, execution.getPlugin().getKey());
    revision.addSettings(configuration);
    revision.hideCounterparts(execution.getConfiguration(), configuration, revision.find());
    return revision.find();
  }

  private Secrets find() throws IOException {
    session
        .getUserProperties()
        .forEach(
            (name, value) ->
                finder.addSetting(
                    name.toString().replace(Overrides.PROPERTY_PREFIX, ""), value.toString()));
    for (MavenProject module : session.getProjects()) {
      RawConfiguration.inAnyProfile(module, pluginKey).forEach(this::addSettings);
      finder.addSetting("argLine", module.getProperties().getProperty("argLine", ""));
    }
    session.getProjects().forEach(this::hideExpressions);
    return finder.find(
        session.getProjects().stream()
            .flatMap(module -> module.getArtifacts().stream())
            .filter(library -> library.getArtifactId().matches("hadoop-(common|client-api)"))
            .map(Artifact::getFile)
            .filter(Objects::nonNull)
            .map(File::toPath)
            .toList());
  }

  private void addSettings(Xpp3Dom element) {
    String option = "";
    for (Xpp3Dom child : element.getChildren()) {
      String value = requireNonNullElse(child.getValue(), "");
      if (element.getName().equals("environmentVariables")) {
        finder.addNamedValue(child.getName(), value);
      } else {
        finder.addArgument(option, value);
      }
      finder.addSetting(child.getName(), value);
      addSettings(child);
      option = value;
    }
  }

  /**
   * Hides the old value of a secret, such as an earlier password. If an element holds a secret in
   * the current configuration, its value in the other git revision is hidden too.
   */
  private void hideCounterparts(Xpp3Dom today, Xpp3Dom other, Secrets known) {
    String secret = requireNonNullElse(today.getValue(), "");
    if (other.getValue() != null
        && !known.hideIn(secret).equals(secret)
        && known.hideIn(other.getValue()).equals(other.getValue())) {
      finder.hide(other.getValue(), SecretFinder.HIDDEN);
    }
    Map<String, Integer> counts = new HashMap<>();
    for (Xpp3Dom child : today.getChildren()) {
      Xpp3Dom[] others = other.getChildren(child.getName());
      int place = counts.merge(child.getName(), 1, Integer::sum) - 1;
      if (place < others.length) {
        hideCounterparts(child, others[place], known);
      }
    }
  }

  /**
   * Hides secrets that enter the plugin's configuration through {@code ${...}} expressions. These
   * are long values of environment variables, and values of properties whose names suggest a
   * secret.
   */
  private void hideExpressions(MavenProject module) {
    WrittenPoms poms = WrittenPoms.of(List.of(module));
    Stream<@Nullable String> written =
        RawConfiguration.asWritten(poms, pluginKey).stream()
            .flatMap(RawConfiguration::withDescendants)
            .map(Xpp3Dom::getValue);
    for (String name : poms.propertiesUsedBy(written)) {
      String value =
          Stream.of(
                  session.getUserProperties(),
                  module.getProperties(),
                  session.getSystemProperties())
              .map(properties -> properties.getProperty(name))
              .filter(Objects::nonNull)
              .findFirst()
              .orElse("");
      boolean isLongVariable =
          name.startsWith("env.") && value.length() >= LONG_VARIABLE && !new File(value).exists();
      if (isLongVariable || SecretFinder.isNamedLikeASecret(name)) {
        finder.hide(value, "${" + name + "}");
      }
    }
  }
}
