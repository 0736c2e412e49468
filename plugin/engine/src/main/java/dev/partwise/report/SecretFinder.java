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

/** Finds the secrets among the settings and the arguments that jobs are given. */
public final class SecretFinder {
  public static final String HIDDEN = "REDACTED";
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

  private final List<Map.Entry<String, String>> settings = new ArrayList<>();
  private final Map<String, String> standIns = new HashMap<>();

  public static boolean isNamedLikeASecret(String name) {
    return NAMED_LIKE_A_SECRET.matcher(name).find();
  }

  /** Takes a setting, whose value may hold further settings or an address. */
  public void addSetting(String name, String value) {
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

  /**
   * Takes a value that follows an option such as {@code --password}, or that of an environment
   * variable.
   */
  public void addNamedValue(String name, String value) {
    if (isNamedLikeASecret(name)
        && !value.startsWith("-")
        && !name.matches("(?i).*(file|path|dir)")) {
      hide(value, HIDDEN);
    }
  }

  /** Takes an argument of a driver, and the one before it, which may name it. */
  public void addArgument(String previous, String value) {
    addNamedValue(previous.matches("--?[\\w.-]+") ? previous : "", value);
  }

  public void hide(String value, String standIn) {
    if (!TOO_COMMON.matcher(value).matches()) {
      standIns.put(value, standIn);
    }
  }

  /**
   * Returns the secrets so far.
   *
   * @param hadoop the jars in which to look for Hadoop's own list of sensitive settings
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

  /** Returns Hadoop's own list, with whatever the build adds to it. */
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
