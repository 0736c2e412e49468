package dev.partwise.check.fault.explain;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Hadoop makes mappers, reducers and Writables through a constructor without arguments. */
final class NoDefaultConstructor implements Analyzer {
  private static final Pattern ERROR =
      Pattern.compile("NoSuchMethodException: ([\\w.$]+)\\.<init>\\(\\)");

  @Override
  public Optional<String> explain(String error) {
    Matcher match = ERROR.matcher(error);
    if (!match.find()) {
      return Optional.empty();
    }
    String name = match.group(1);
    return Optional.of(
        "Hadoop needs a constructor without arguments to create "
            + name
            + (name.contains("$")
                ? ". Make the nested class static, and add one if it has others."
                : ". Add one."));
  }
}
