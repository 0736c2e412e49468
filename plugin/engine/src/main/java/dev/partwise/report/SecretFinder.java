package dev.partwise.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.partwise.job.ConfigurationException;
import dev.partwise.protocol.wording.Secrets;
import dev.partwise.run.classfile.ClassPathFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/**
 * Finds passwords and other secrets in the settings and arguments of jobs, so that the reports can
 * hide them.
 */
public final class SecretFinder {
  public static final String HIDDEN = "REDACTED";
  private static final String HADOOPS_LIST = "hadoop.security.sensitive-config-keys";

  private static final Pattern LIST_IN_DEFAULTS =
      Pattern.compile("<name>" + Pattern.quote(HADOOPS_LIST) + "</name>\\s*<value>([^<]*)");

  /**
   * Matches a setting inside an argument or a URL, as in {@code -Dname=value} or {@code
   * ?password=value}.
   */
  private static final Pattern SETTING = Pattern.compile("(?:-D)?([\\w.-]+)=(?=([^\\s&;\"']+))");

  private static final Pattern PASSWORD_IN_ADDRESS = Pattern.compile("://[^\\s/:@]+:([^\\s@]+)@");

  /**
   * Matches names that suggest a secret. Hadoop's own list does not cover environment variables or
   * Maven properties.
   */
  private static final Pattern NAMED_LIKE_A_SECRET =
      Pattern.compile(
          "(?i)passw|pwd|secret|credential|token$|(access|account|api|auth|private)[._-]?key|[._-](pass|pin|pw)$");

  /**
   * Matches values that are too short or too common to treat as secrets, such as "true". Hiding
   * every occurrence would make a report unreadable, and readers could guess the value anyway.
   */
  private static final Pattern TOO_COMMON =
      Pattern.compile("(?i).{0,3}|true|false|hadoop|partwise");

  private final List<Map.Entry<String, String>> settings = new ArrayList<>();
  private final Map<String, String> standIns = new HashMap<>();

  public static boolean isNamedLikeASecret(String name) {
    return NAMED_LIKE_A_SECRET.matcher(name).find();
  }

  /**
   * Adds a setting to examine. Its value is also searched for nested settings and for a URL with a
   * password.
   */
  public void addSetting(String name, String value) {
    if (!value.isBlank()) {
      settings.add(Map.entry(name, value));
    }
    SETTING
        .matcher(value)
        .results()
        .forEach(inner -> settings.add(Map.entry(inner.group(1), inner.group(2))));
    // An argument may be a single name=value pair whose value contains spaces or quotes.
    String[] whole = value.replaceFirst("^-+D?", "").split("=", 2);
    if (whole.length == 2 && whole[0].matches("[\\w.-]+") && !whole[1].isBlank()) {
      settings.add(Map.entry(whole[0], whole[1]));
    }
    PASSWORD_IN_ADDRESS.matcher(value).results().forEach(address -> hide(address.group(1), HIDDEN));
  }

  /**
   * Hides a value if its name suggests a secret.
   *
   * @param name an option such as {@code --password}, or the name of an environment variable
   */
  public void addNamedValue(String name, String value) {
    if (isNamedLikeASecret(name)
        && !value.startsWith("-")
        && !name.matches("(?i).*(file|path|dir)")) {
      hide(value, HIDDEN);
    }
  }

  /** Hides a driver's argument if the previous argument is an option such as {@code --password}. */
  public void addArgument(String previous, String value) {
    addNamedValue(previous.matches("--?[\\w.-]+") ? previous : "", value);
  }

  public void hide(String value, String standIn) {
    if (!TOO_COMMON.matcher(value).matches()) {
      standIns.put(value, standIn);
    }
  }

  /**
   * Returns the secrets among everything that has been added.
   *
   * @param hadoop the jars that contain Hadoop's own list of sensitive settings
   */
  public Secrets find(List<Path> hadoop) throws IOException {
    Pattern sensitive = sensitiveNames(hadoop);
    for (Map.Entry<String, String> setting : settings) {
      if (sensitive.matcher(setting.getKey().replace('_', '.')).find()) {
        standIns.put(setting.getKey() + "=" + setting.getValue(), setting.getKey() + "=" + HIDDEN);
        standIns.computeIfAbsent(
            setting.getValue(), value -> TOO_COMMON.matcher(value).matches() ? null : HIDDEN);
      }
    }
    return new Secrets(standIns).alsoAs(secret -> secret.replace("'", "'\\''"));
  }

  /**
   * Returns a pattern for the names of sensitive settings: Hadoop's default list, plus any list
   * that the build sets.
   */
  private Pattern sensitiveNames(List<Path> hadoop) throws IOException {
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
