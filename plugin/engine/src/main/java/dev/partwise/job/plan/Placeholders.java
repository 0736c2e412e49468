package dev.partwise.job.plan;

import dev.partwise.job.ConfigurationException;
import dev.partwise.protocol.wording.Spelling;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Replaces {@code {input}}, {@code {output}} and {@code {output:id}} in one job's settings. */
final class Placeholders {
  // Braces with a comma inside are a glob, such as {a,b}, and not a placeholder.
  private static final Pattern CANDIDATE = Pattern.compile("(\\$?)\\{ *([A-Za-z]+)([^{},]*)}");
  private static final Pattern REAL = Pattern.compile("input|output(:.*)?");
  private static final Pattern LOOKS_MEANT = Pattern.compile("(?i)(in|out)(put.*| *(:.*)?)");

  private final String id;
  private final Map<String, String> outputs;
  private final UnaryOperator<String> asDriverSees;
  private final Set<String> readsFrom = new LinkedHashSet<>();
  private boolean usesInput;

  /**
   * Creates the placeholders of one job.
   *
   * @param outputs the output folder of each declared job, by its id
   * @param asDriverSees converts a local path to the path that the driver uses, which differs on a
   *     cluster
   */
  Placeholders(String id, Map<String, String> outputs, UnaryOperator<String> asDriverSees) {
    this.id = id;
    this.outputs = outputs;
    this.asDriverSees = asDriverSees;
  }

  /**
   * Returns the text with its placeholders replaced.
   *
   * @param where the name of the setting, for error messages
   */
  String replace(String text, String where, String input, String output) {
    return replace(text, where, input, output, asDriverSees);
  }

  /**
   * Replaces the placeholders in an {@code <input>}. The result is a local path, even when the job
   * runs on a cluster.
   */
  String replaceInInput(String text) {
    return replace(text, "<input>", "{input}", "{output}", UnaryOperator.identity());
  }

  private String replace(
      String text, String where, String input, String output, UnaryOperator<String> view) {
    return CANDIDATE
        .matcher(text)
        .replaceAll(
            found -> {
              String value;
              if (found.group().equals("{input}")) {
                usesInput = true;
                value = input;
              } else if (found.group().equals("{output}")) {
                value = output;
              } else if (found.group().startsWith("{output:")) {
                value = view.apply(outputOf(found.group(3).substring(1), where));
              } else {
                checkNotMisspelt(found, where);
                value = found.group();
              }
              return Matcher.quoteReplacement(value);
            });
  }

  /** Whether any text that was replaced so far contained {@code {input}}. */
  boolean usesInput() {
    return usesInput;
  }

  Set<String> readsFrom() {
    return readsFrom;
  }

  private String outputOf(String job, String where) {
    String output = outputs.get(job);
    if (output == null) {
      throw error(
          where, "{output:" + job + "} names no job. " + Spelling.advice(job, outputs.keySet()));
    }
    readsFrom.add(job);
    return output;
  }

  private void checkNotMisspelt(MatchResult found, String where) {
    String name = found.group(2);
    String rest = found.group(3);
    boolean oneWord = rest.isBlank() || rest.startsWith(":");
    String problem = found.group() + " is not a placeholder. ";
    if (!found.group(1).isEmpty()) {
      // ${input} and ${output} are typos for {input} and {output}, so refuse them. Any other
      // ${name} is left for Hadoop to expand.
      if (REAL.matcher(name + rest).matches()) {
        throw error(where, problem + "Remove the $.");
      }
    } else if (LOOKS_MEANT.matcher(name + rest).matches()
        || (oneWord && !Spelling.near(name, List.of("input", "output")).isEmpty())) {
      throw error(where, problem + "The placeholders are {input}, {output} and {output:id}.");
    }
  }

  private ConfigurationException error(String where, String problem) {
    return new ConfigurationException("In " + where + " of the job " + id + ": " + problem);
  }
}
