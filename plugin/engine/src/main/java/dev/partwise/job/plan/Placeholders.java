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
  // A comma makes it a glob.
  private static final Pattern CANDIDATE = Pattern.compile("(\\$?)\\{ *([A-Za-z]+)([^{},]*)}");
  private static final Pattern REAL = Pattern.compile("input|output(:.*)?");
  private static final Pattern LOOKS_MEANT = Pattern.compile("(?i)(in|out)(put.*| *(:.*)?)");

  private final String id;
  private final Map<String, String> outputs;
  private final UnaryOperator<String> asDriverSees;
  private final Set<String> readsFrom = new LinkedHashSet<>();
  private boolean usesInput;

  /** Takes where each declared job's output will be. */
  Placeholders(String id, Map<String, String> outputs, UnaryOperator<String> asDriverSees) {
    this.id = id;
    this.outputs = outputs;
    this.asDriverSees = asDriverSees;
  }

  /** Returns the text with its placeholders replaced; {@code where} names it in an error. */
  String replace(String text, String where, String input, String output) {
    return replace(text, where, input, output, asDriverSees);
  }

  /** Returns the text of an {@code <input>}, which names a place as this machine sees it. */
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

  /** Whether any text so far had {@code {input}} in it. */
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
    String problem = found.group() + " is no placeholder. ";
    if (!found.group(1).isEmpty()) {
      // With any other name it is one of Hadoop's variables.
      if (REAL.matcher(name + rest).matches()) {
        throw error(where, problem + "Leave out the $.");
      }
    } else if (LOOKS_MEANT.matcher(name + rest).matches()
        || (oneWord && !Spelling.near(name, List.of("input", "output")).isEmpty())) {
      throw error(where, problem + "There are {input}, {output} and {output:id}.");
    }
  }

  private ConfigurationException error(String where, String problem) {
    return new ConfigurationException("In " + where + " of the job " + id + ": " + problem);
  }
}
