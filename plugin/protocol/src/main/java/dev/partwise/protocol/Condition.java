package dev.partwise.protocol;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/**
 * One way in which a real cluster differs from local mode. A rehearsal ({@code hadoop:rehearse})
 * reruns a job under each of these conditions and compares the output.
 */
public enum Condition {
  ISOLATION,
  SPLITS,
  VALUE_ORDER,
  COMBINER,
  REDUCERS,
  RETRIES,
  FRESH_OBJECTS,
  ENVIRONMENT,
  PACKAGED,
  HDFS,
  CONTAINER;

  /**
   * Returns this condition's name as it appears in reports and as users type it in the
   * configuration.
   */
  public String id() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  public static List<String> ids() {
    return Arrays.stream(values()).map(Condition::id).toList();
  }
}
