package dev.partwise.check.fault.explain;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The map output's key cannot be sorted, or its value cannot be written. */
final class NotWritable implements Analyzer {
  private static final String COLLECTOR = "Initialization of all the collectors failed";
  private static final Pattern KEY =
      Pattern.compile("(?m)ClassCastException: (?:class|interface) (\\S+)$");

  @Override
  public Optional<String> explain(String error) {
    if (!error.contains(COLLECTOR)) {
      return Optional.empty();
    }
    Matcher key = KEY.matcher(error);
    if (key.find()) {
      return Optional.of(
          "The mapper's output key must be a WritableComparable, which "
              + key.group(1)
              + " is not. Implement that, or use a class of org.apache.hadoop.io,"
              + " and check the import if you meant its Text.");
    }
    return error.contains("valSerializer")
        ? Optional.of(
            "The mapper's output value must be a Writable. Give job.setMapOutputValueClass one,"
                + " such as IntWritable for Integer or Text for String.")
        : Optional.empty();
  }
}
