package dev.partwise.check.fault.explain;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A reducer that changes types was reused as the combiner. */
final class CombinerOutputType implements Analyzer {
  // A SequenceFile's complaint differs only in lacking the first "class".
  private static final Pattern ERROR =
      Pattern.compile("wrong (key|value) class: class \\S+ is not class \\S+\\.(\\S+)");

  @Override
  public Optional<String> explain(String error) {
    Matcher match = ERROR.matcher(error);
    return match.find()
        ? Optional.of(
            "A combiner must write what the mapper writes, here a %s of the class %s."
                    .formatted(match.group(1), match.group(2))
                + " Write one that does, or remove job.setCombinerClass.")
        : Optional.empty();
  }
}
