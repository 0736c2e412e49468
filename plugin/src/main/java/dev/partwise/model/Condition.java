package dev.partwise.model;

import dev.partwise.wording.Spelling;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One way in which a cluster differs from local mode. */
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

  /** Returns the name that users see and type. */
  public String id() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  public static List<String> ids() {
    return Arrays.stream(values()).map(Condition::id).toList();
  }

  /** Reads the value of {@code hadoop.conditions}, without which all are meant. */
  public static Set<Condition> parse(@Nullable String text) {
    if (text == null) {
      return EnumSet.allOf(Condition.class);
    }
    Set<Condition> chosen = EnumSet.noneOf(Condition.class);
    for (String word : text.split("[,+]", -1)) {
      String id = word.strip().toLowerCase(Locale.ROOT);
      if (!ids().contains(id)) {
        throw new ConfigurationException(
            "hadoop.conditions cannot hold \"" + id + "\". " + Spelling.advice(id, ids()));
      }
      chosen.add(values()[ids().indexOf(id)]);
    }
    return chosen;
  }
}
