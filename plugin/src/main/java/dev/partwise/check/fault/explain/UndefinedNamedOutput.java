package dev.partwise.check.fault.explain;

import static java.util.Objects.requireNonNullElse;

import java.util.Optional;
import java.util.regex.Pattern;

/** A task writes to a named output that the driver has not declared. */
final class UndefinedNamedOutput implements Analyzer {
  private static final Pattern ERROR =
      Pattern.compile("Named output '(.*)' not defined|Undefined named output '(.*)'");

  @Override
  public Optional<String> explain(String error) {
    return ERROR
        .matcher(error)
        .results()
        .findFirst()
        .map(
            match ->
                "Declare it in the driver, before the job is submitted: MultipleOutputs.addNamedOutput(job, \"%s\", ...). For a name that comes from the data, use write(key, value, path)."
                    .formatted(requireNonNullElse(match.group(1), match.group(2))));
  }
}
