package dev.partwise.check.failure.advice;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The mapper writes other types than the job declares. */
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
    // On a cluster it is not seen whose map ran. Hadoop's own passes on each line's offset.
    boolean mayBeHadoops =
        key && received.equals("LongWritable") && !error.matches("(?s).*\\nat \\S+\\(.*");
    return Optional.of(
        mayBeHadoops
            ? setter
                + " If yours writes no such keys, it is not being called: check job.setMapperClass, and put @Override on map."
            : setter);
  }
}
