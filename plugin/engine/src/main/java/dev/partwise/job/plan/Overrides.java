package dev.partwise.job.plan;

import dev.partwise.job.ConfigurationException;
import dev.partwise.job.config.Declaration;
import dev.partwise.job.config.ShellWords;
import dev.partwise.protocol.Mode;
import dev.partwise.protocol.files.Locations;
import dev.partwise.protocol.wording.Spelling;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The options on the command line that choose the jobs or change how they run.
 *
 * @param input the value of {@code hadoop.input}, as an absolute path or a URI
 * @param output the value of {@code hadoop.output}, as an absolute path or a URI
 */
public record Overrides(
    Selection selection,
    @Nullable String input,
    @Nullable String output,
    @Nullable String mainClass,
    @Nullable List<String> args,
    Map<String, String> properties,
    Mode mode) {

  public static final String PROPERTY_PREFIX = "hadoop.property.";

  /** No overrides: every job runs as the POM declares it. */
  public static final Overrides NONE =
      new Overrides(new Selection(null), null, null, null, null, Map.of(), Mode.LOCAL);

  /**
   * Reads and checks the goal's parameters.
   *
   * @param given the properties on the command line
   * @param start the folder in which Maven was started, against which relative paths are resolved
   */
  public static Overrides of(
      @Nullable String job,
      @Nullable String input,
      @Nullable String output,
      @Nullable String mainClass,
      @Nullable String args,
      String mode,
      Properties given,
      Path start) {
    // Reject empty values. Maven treats them as not set, so -Dhadoop.input=$UNSET would
    // silently run the job on its usual test input.
    for (String name :
        List.of(
            "hadoop.job",
            "hadoop.input",
            "hadoop.output",
            "hadoop.mainClass",
            "hadoop.mode",
            "hadoop.jar",
            "hadoop.confDirectory")) {
      if (given.getProperty(name, "unset").isBlank()) {
        throw new ConfigurationException(
            name + " is set, but empty. Give it a value, or remove it from the command line.");
      }
    }
    if (job != null && mainClass != null) {
      throw new ConfigurationException("Give hadoop.job or hadoop.mainClass, not both.");
    }
    Map<String, String> properties = new TreeMap<>();
    for (String name : given.stringPropertyNames()) {
      if (name.startsWith(PROPERTY_PREFIX)) {
        if (given.getProperty(name).isEmpty()) {
          throw new ConfigurationException(
              name
                  + " is empty. For a space or a tab, set it in the POM with xml:space=\"preserve\".");
        }
        properties.put(name.substring(PROPERTY_PREFIX.length()), given.getProperty(name));
      }
    }
    String words = given.getProperty("hadoop.args", args);

    return new Overrides(
        new Selection(job),
        input == null ? null : Locations.absolute(input, start),
        output == null ? null : Locations.absolute(output, start),
        mainClass,
        words == null ? null : ShellWords.split(words, "hadoop.args"),
        properties,
        mode(mode));
  }

  public Overrides selecting(String id) {
    return new Overrides(new Selection(id), input, output, mainClass, args, properties, mode);
  }

  /**
   * Returns the ids of the jobs and test cases to run. Selecting a job normally selects its test
   * cases too, but not when the command line sets the job's input, output or arguments.
   */
  public List<String> selected(List<String> ids) {
    List<String> selected = ids.stream().filter(selection::selects).toList();
    return selected.stream()
        .filter(
            id -> !needsOneJob() || !id.contains("/") || !selected.contains(Declaration.jobOf(id)))
        .toList();
  }

  public static ConfigurationException tooManyJobs(List<String> selected) {
    return new ConfigurationException(
        "hadoop.input, hadoop.output and hadoop.args apply to one job. Choose it with -Dhadoop.job: "
            + String.join(", ", selected)
            + ". With hadoop.input alone you can also select a pipeline: one job, and the jobs that read its output.");
  }

  /**
   * Whether {@code hadoop.input}, {@code hadoop.output} or {@code hadoop.args} is set. Each of them
   * applies to a single job.
   */
  public boolean needsOneJob() {
    return input != null || output != null || args != null;
  }

  /**
   * Returns the names of the options on this command line, such as {@code hadoop.input}, that could
   * change what a job writes.
   */
  public List<String> changingOutput() {
    List<String> names = new ArrayList<>();
    if (input != null) {
      names.add("hadoop.input");
    }
    if (mainClass != null) {
      names.add("hadoop.mainClass");
    }
    if (args != null) {
      names.add("hadoop.args");
    }
    properties.keySet().forEach(name -> names.add(PROPERTY_PREFIX + name));
    return names;
  }

  /** Reads the value of {@code hadoop.mode}. */
  private static Mode mode(String text) {
    List<String> names =
        Stream.of(Mode.values()).map(mode -> mode.name().toLowerCase(Locale.ROOT)).toList();
    if (!names.contains(text.strip().toLowerCase(Locale.ROOT))) {
      throw new ConfigurationException(
          "hadoop.mode cannot be \"" + text + "\". " + Spelling.advice(text, names));
    }
    return Mode.valueOf(text.strip().toUpperCase(Locale.ROOT));
  }
}
