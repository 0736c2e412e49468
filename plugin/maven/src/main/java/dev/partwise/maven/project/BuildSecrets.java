package dev.partwise.maven.project;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.partwise.job.ConfigurationException;
import dev.partwise.job.plan.Overrides;
import dev.partwise.protocol.wording.Secrets;
import dev.partwise.run.classfile.ClassPathFiles;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Stream;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.util.xml.Xpp3Dom;
import org.jspecify.annotations.Nullable;

/** Finds the secrets among what the POMs and the command line of a build give its jobs. */
public final class BuildSecrets {
  private static final String HIDDEN = "REDACTED";
  private static final String HADOOPS_LIST = "hadoop.security.sensitive-config-keys";

  private static final Pattern LIST_IN_DEFAULTS =
      Pattern.compile("<name>" + Pattern.quote(HADOOPS_LIST) + "</name>\\s*<value>([^<]*)");

  /**
   * A setting inside an argument or an address, as in {@code -Dname=value} or {@code
   * ?password=value}.
   */
  private static final Pattern SETTING = Pattern.compile("(?:-D)?([\\w.-]+)=(?=([^\\s&;\"']+))");

  private static final Pattern PASSWORD_IN_ADDRESS = Pattern.compile("://[^\\s/:@]+:([^\\s@]+)@");

  /** The name of a variable or of a Maven property need not be on Hadoop's list. */
  private static final Pattern NAMED_LIKE_A_SECRET =
      Pattern.compile(
          "(?i)passw|pwd|secret|credential|token$|(access|account|api|auth|private)[._-]?key|[._-](pass|pin|pw)$");

  /** Hiding these wherever they stand would make a report unreadable, and show what they are. */
  private static final Pattern TOO_COMMON =
      Pattern.compile("(?i).{0,3}|true|false|hadoop|partwise");

  /** A variable of this length is hidden whatever its name, unless it is a path. */
  private static final int LONG_VARIABLE = 12;

  private final MavenSession session;
  private final String pluginKey;
  private final List<Map.Entry<String, String>> settings = new ArrayList<>();
  private final Map<String, String> standIns = new HashMap<>();

  private BuildSecrets(MavenSession session, String pluginKey) {
    this.session = session;
    this.pluginKey = pluginKey;
  }

  public static Secrets of(MavenSession session, MojoExecution execution) throws IOException {
    return new BuildSecrets(session, execution.getPlugin().getKey()).find();
  }

  /** Returns those of the plugin's configuration in another version of the project. */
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
                addSetting(
                    name.toString().replace(Overrides.PROPERTY_PREFIX, ""), value.toString()));
    for (MavenProject module : session.getProjects()) {
      RawConfiguration.inAnyProfile(module, pluginKey).forEach(this::addSettings);
      addSetting("argLine", module.getProperties().getProperty("argLine", ""));
    }
    Pattern sensitive = sensitiveNames();
    for (Map.Entry<String, String> setting : settings) {
      if (sensitive.matcher(setting.getKey().replace('_', '.')).find()) {
        standIns.put(setting.getKey() + "=" + setting.getValue(), setting.getKey() + "=" + HIDDEN);
        hide(setting.getValue(), HIDDEN);
      }
    }
    session.getProjects().forEach(this::hideExpressions);
    return new Secrets(standIns).alsoAs(secret -> secret.replace("'", "'\\''"));
  }

  private void addSettings(Xpp3Dom element) {
    String option = "";
    for (Xpp3Dom child : element.getChildren()) {
      String value = requireNonNullElse(child.getValue(), "");
      String name =
          element.getName().equals("environmentVariables")
              ? child.getName()
              : option.matches("--?[\\w.-]+") ? option : "";
      if (NAMED_LIKE_A_SECRET.matcher(name).find()
          && !value.startsWith("-")
          && !name.matches("(?i).*(file|path|dir)")) {
        hide(value, HIDDEN);
      }
      addSetting(child.getName(), value);
      addSettings(child);
      option = value;
    }
  }

  /** What another version has in the place of a secret is one too. */
  private void hideCounterparts(Xpp3Dom today, Xpp3Dom other, Secrets known) {
    String secret = requireNonNullElse(today.getValue(), "");
    if (other.getValue() != null
        && !known.hideIn(secret).equals(secret)
        && known.hideIn(other.getValue()).equals(other.getValue())) {
      hide(other.getValue(), HIDDEN);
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

  private void addSetting(String name, String value) {
    if (!value.isBlank()) {
      settings.add(Map.entry(name, value));
    }
    SETTING
        .matcher(value)
        .results()
        .forEach(inner -> settings.add(Map.entry(inner.group(1), inner.group(2))));
    // One argument may be a whole setting, whose value has any character in it.
    String[] whole = value.replaceFirst("^-+D?", "").split("=", 2);
    if (whole.length == 2 && whole[0].matches("[\\w.-]+") && !whole[1].isBlank()) {
      settings.add(Map.entry(whole[0], whole[1]));
    }
    PASSWORD_IN_ADDRESS.matcher(value).results().forEach(address -> hide(address.group(1), HIDDEN));
  }

  /** Hides what the plugin's configuration takes from the environment, or from a secret's name. */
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
      if (isLongVariable || NAMED_LIKE_A_SECRET.matcher(name).find()) {
        hide(value, "${" + name + "}");
      }
    }
  }

  private void hide(String value, String standIn) {
    if (!TOO_COMMON.matcher(value).matches()) {
      standIns.put(value, standIn);
    }
  }

  /** Returns Hadoop's own list, with whatever the build adds to it. */
  private Pattern sensitiveNames() throws IOException {
    List<Path> hadoop =
        session.getProjects().stream()
            .flatMap(module -> module.getArtifacts().stream())
            .filter(library -> library.getArtifactId().matches("hadoop-(common|client-api)"))
            .map(Artifact::getFile)
            .filter(Objects::nonNull)
            .map(File::toPath)
            .toList();
    List<String> lists = new ArrayList<>(List.of("password$", "secret$"));
    try (ClassPathFiles files = new ClassPathFiles(hadoop)) {
      files
          .read("core-default.xml")
          .ifPresent(
              xml ->
                  LIST_IN_DEFAULTS
                      .matcher(new String(xml, UTF_8))
                      .results()
                      .forEach(list -> lists.add(list.group(1))));
    }
    settings.stream()
        .filter(setting -> setting.getKey().equals(HADOOPS_LIST))
        .forEach(setting -> lists.add(setting.getValue()));
    try {
      return Pattern.compile(
          String.join(",", lists).replaceAll("[,\\s]+", "|").replaceAll("\\|$", ""),
          Pattern.CASE_INSENSITIVE);
    } catch (PatternSyntaxException e) {
      throw new ConfigurationException(
          HADOOPS_LIST + " must list regular expressions: " + e.getDescription() + ".");
    }
  }
}
