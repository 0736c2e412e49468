package dev.partwise.job;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** One way in which a cluster differs from local mode. */
public enum Condition {
  ISOLATION,
  SPLITS,
  VALUE_ORDER,
  COMBINER,
  REDUCERS,
  RETRIES;

  /** Returns the name that users see and type. */
  public String id() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  public static List<String> ids() {
    return Arrays.stream(values()).map(Condition::id).toList();
  }

  public static Condition withId(String id) {
    return valueOf(id.toUpperCase(Locale.ROOT).replace('-', '_'));
  }
}
