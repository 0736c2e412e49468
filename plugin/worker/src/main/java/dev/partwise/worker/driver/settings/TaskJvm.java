package dev.partwise.worker.driver.settings;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.TaskType;

/** The options with which YARN would start the JVM of a map or a reduce task. */
public record TaskJvm(JobConf conf, boolean isMap) {
  private static final Pattern PROPERTY =
      Pattern.compile("(?<!\\S)-D([^=\\s]+)(?:=(?:\"([^\"]*)\"|'([^']*)'|(\\S*)))?");

  /** Returns the name of the property that contains this task's JVM options. */
  public String setting() {
    return JobSettings.taskSetting(conf, isMap, "java.opts");
  }

  /**
   * Returns all JVM options, including the heap size that Hadoop derives from the container's size.
   */
  public String options() {
    try {
      return conf.getTaskJavaOpts(isMap ? TaskType.MAP : TaskType.REDUCE);
    } catch (NoSuchMethodError | NumberFormatException e) {
      // The heap size cannot be derived, so return the JVM options as written. This happens on
      // Hadoop 2, and when the container size is not a number, which local mode ignores.
      return conf.get(setting(), "");
    }
  }

  /** Returns the system properties that the task's JVM options set with {@code -D}. */
  public Map<String, String> properties() {
    return propertiesIn(conf.get(setting(), ""));
  }

  /** Returns the value that the job's settings give to an environment variable of the task. */
  public Optional<String> variable(String name) {
    String all = JobSettings.taskSetting(conf, isMap, "env");
    return Optional.ofNullable(
            conf.get((isMap ? "mapreduce.map.env." : "mapreduce.reduce.env.") + name))
        .or(
            () ->
                Stream.of(conf.getTrimmedStrings(all))
                    .filter(setting -> setting.startsWith(name + "="))
                    .map(setting -> setting.substring(name.length() + 1))
                    .findFirst());
  }

  public static Map<String, String> propertiesIn(String options) {
    Map<String, String> properties = new HashMap<>();
    PROPERTY
        .matcher(options)
        .results()
        .forEach(
            match ->
                properties.put(
                    match.group(1),
                    Stream.of(match.group(2), match.group(3), match.group(4))
                        .filter(Objects::nonNull)
                        .findFirst()
                        .orElse("")));
    return properties;
  }

  public static String withoutProperties(String options) {
    return PROPERTY.matcher(options).replaceAll("");
  }
}
