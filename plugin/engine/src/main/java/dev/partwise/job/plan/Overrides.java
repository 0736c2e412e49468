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

  /** Every job, as it is declared. */
  public static final Overrides NONE =
      new Overrides(new Selection(null), null, null, null, null, Map.of(), Mode.LOCAL);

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
        mode(mode));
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
