package dev.partwise.model;

import java.io.Serializable;
import java.util.Set;

/**
 * The conditions that one run of a driver is put under.
 *
 * @param opposite whether a condition goes to its other extreme: no combiner instead of many runs,
 *     and a time zone far to the west instead of the east
 * @param traced whether the path of every record is written down
 */
public record RunConditions(Set<Condition> applied, long seed, boolean opposite, boolean traced)
    implements Serializable {
  public static final RunConditions PLAIN = new RunConditions(Set.of(), 0, false, false);

  public static final RunConditions TRACED = new RunConditions(Set.of(), 0, false, true);

  public boolean has(Condition condition) {
    return applied.contains(condition);
  }

  /**
   * Returns the zone of {@link Condition#ENVIRONMENT}. Any instant has another date in one of the
   * two than in UTC.
   */
  public String timeZone() {
    return opposite ? "GMT-12:00" : "GMT+13:45";
  }
}
