package dev.partwise.check.failure.advice;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Explains the error when the mapper writes a different key or value class than the job declares.
 */
final class MapOutputType implements Analyzer {
  private static final Pattern ERROR =
      Pattern.compile("Type mismatch in (key|value) from map: expected \\S+, received (\\S+)");

  @Override
  public Optional<String> explain(String error) {
    Matcher match = ERROR.matcher(error);
    if (!match.find()) {
      return Optional.empty();
    }
    boolean key = match.group(1).equals("key");
    String received = match.group(2).replaceFirst(".*\\.", "").replace('$', '.');
    String setter =
        "Declare what the mapper writes: job.setMapOutput%sClass(%s.class)."
            .formatted(key ? "Key" : "Value", received);
    // Hadoop's default Mapper writes each line's offset as a LongWritable key. So this error
    // may mean that the user's mapper never ran, unless the stack trace shows the user's
    // code.
    boolean mayBeHadoops =
        key && received.equals("LongWritable") && !error.matches("(?s).*\\nat \\S+\\(.*");
    return Optional.of(
        mayBeHadoops
            ? setter
                + " If your mapper does not write LongWritable keys, it is not being called: check job.setMapperClass, and put @Override on map."
            : setter);
  }
}
