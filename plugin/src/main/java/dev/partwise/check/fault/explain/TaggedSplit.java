package dev.partwise.check.fault.explain;

import java.util.Optional;
import java.util.regex.Pattern;

/** {@code MultipleInputs} hides the split that a mapper expects. */
final class TaggedSplit implements Analyzer {
  private static final Pattern ERROR =
      Pattern.compile("TaggedInputSplit cannot be cast to (class )?\\S+FileSplit");

  @Override
  public Optional<String> explain(String error) {
    return ERROR
        .matcher(error)
        .results()
        .findFirst()
        .map(
            match ->
                "MultipleInputs wraps each FileSplit in a TaggedInputSplit, which is not public. Give each input a mapper of its own, which needs no file name, or call the wrapper's getInputSplit by reflection.");
  }
}
