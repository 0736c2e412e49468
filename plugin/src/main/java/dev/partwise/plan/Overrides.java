package dev.partwise.plan;

import dev.partwise.config.Declaration;
import dev.partwise.config.ShellWords;
import dev.partwise.files.Locations;
import dev.partwise.model.ConfigurationException;
import dev.partwise.model.Mode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * What the command line changes about a run.
 *
 * @param input absolute, as is {@code output}, unless it is a URI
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

  /**
   * Takes the parameters, the command line's properties, and the folder in which Maven was started.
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
    // Maven passes an empty value as none, and an unset shell variable would then run the sample.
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
        throw new ConfigurationException(name + " is given, but empty.");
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
        Mode.parse(mode));
  }

  public Overrides selecting(String id) {
    return new Overrides(new Selection(id), input, output, mainClass, args, properties, mode);
  }

  /** Returns the ids to run. A job that is given other data or arguments leaves its cases out. */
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
            + ". Only hadoop.input also takes jobs that read that one's output.");
  }

  /** Whether something is given that can only apply to a single job. */
  public boolean needsOneJob() {
    return input != null || output != null || args != null;
  }

  /** Returns the names of the given properties that could change what a job writes. */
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
}
