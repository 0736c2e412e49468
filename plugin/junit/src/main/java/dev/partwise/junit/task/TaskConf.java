package dev.partwise.junit.task;

import java.util.Locale;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.lib.MultipleOutputs;
import org.jspecify.annotations.Nullable;

/**
 * A task's configuration that declares named outputs on demand, so that a test need not call {@code
 * MultipleOutputs.addNamedOutput}.
 *
 * <p>To check a name, Hadoop reads the whole list of declared names from the configuration. This
 * class cannot see which name is being checked. So it lists every word in the task's code, settings
 * and input. If the test declares names itself, only those are listed.
 */
final class TaskConf extends JobConf {
  static final String NAMES = "mapreduce.multipleoutputs";
  static final String OLD_NAMES = "mo.namedOutputs";

  private static final Pattern OF_AN_OUTPUT =
      Pattern.compile(
          "((mapreduce\\.multipleoutputs|mo)\\.namedOutput\\.\\w+)\\.(format|key|value|multi)");
  private static final Pattern WORD = Pattern.compile("[A-Za-z0-9]+");

  /**
   * The most words to declare as named outputs of {@code MultipleOutputs}. Hadoop parses the whole
   * list for each record, so a longer list would slow the test down.
   */
  private static final int MOST_WORDS = 3_000;

  private @Nullable Supplier<Stream<String>> texts;

  /**
   * Creates a task's configuration as a copy of the test's settings.
   *
   * @param texts supplies strings whose words are declared as named outputs of {@code
   *     MultipleOutputs}
   */
  TaskConf(JobConf settings, Supplier<Stream<String>> texts) {
    super(settings);
    this.texts = texts;
  }

  @Override
  public String get(String name, String defaultValue) {
    if (name.equals(NAMES) || name.equals(OLD_NAMES)) {
      declareNames();
    }
    return super.get(name, defaultValue);
  }

  @Override
  public String get(String name) {
    if (name.contains(".namedOutput.")) {
      describe(OF_AN_OUTPUT.matcher(name));
    }
    return super.get(name);
  }

  private void declareNames() {
    if (texts != null) {
      String declared = (super.get(NAMES, "") + " " + super.get(OLD_NAMES, "")).strip();
      String names =
          !declared.isEmpty()
              ? declared
              : texts
                  .get()
                  .flatMap(text -> WORD.matcher(text).results())
                  .map(MatchResult::group)
                  .flatMap(
                      word ->
                          Stream.of(
                              word, word.toLowerCase(Locale.ROOT), word.toUpperCase(Locale.ROOT)))
                  .distinct()
                  .limit(MOST_WORDS)
                  .collect(Collectors.joining(" "));
      texts = null;

      set(NAMES, names);
      set(OLD_NAMES, names);
    }
  }

  private void describe(Matcher setting) {
    if (setting.matches()) {
      String output = setting.group(1);
      set(
          output + ".format",
          (setting.group(2).equals("mo") ? CapturingFormat.OnOldApi.class : CapturingFormat.class)
              .getName());
      set(output + ".key", Object.class.getName());
      set(output + ".value", Object.class.getName());
      if (super.get(output + ".multi") == null) {
        setBoolean(output + ".multi", isAskedForAMultiName());
      }
    }
  }

  /**
   * Returns whether the task called {@code MultipleOutputs.getCollector(namedOutput, multiName,
   * reporter)} directly. That call leaves one {@code getCollector} frame on the stack. The shorter
   * overload delegates to the longer one, and so leaves two frames.
   */
  private static boolean isAskedForAMultiName() {
    return StackWalker.getInstance()
            .walk(
                frames ->
                    frames
                        .filter(
                            frame ->
                                frame.getClassName().equals(MultipleOutputs.class.getName())
                                    && frame.getMethodName().equals("getCollector"))
                        .count())
        == 1;
  }
}
