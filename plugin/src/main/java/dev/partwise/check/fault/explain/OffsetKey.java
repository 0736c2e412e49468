package dev.partwise.check.fault.explain;

import java.util.Optional;
import java.util.regex.Pattern;

/** A mapper declares another input key than the offset that {@code TextInputFormat} gives it. */
final class OffsetKey implements Analyzer {
  private static final Pattern ERROR =
      Pattern.compile(
          "org\\.apache\\.hadoop\\.io\\.LongWritable cannot be cast to class"
              + " org\\.apache\\.hadoop\\.io\\.(Text|IntWritable)\\b");

  @Override
  public Optional<String> explain(String error) {
    return ERROR.matcher(error).find()
        ? Optional.of(
            "TextInputFormat, the default, gives a mapper each line's offset as a LongWritable key."
                + " If that line is in a mapper, declare it as Mapper<LongWritable, Text, ...>,"
                + " or set the input format that has your keys.")
        : Optional.empty();
  }
}
