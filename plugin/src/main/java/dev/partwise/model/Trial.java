package dev.partwise.model;

import java.io.Serializable;
import java.util.Set;

/**
 * The conditions that one run of a driver is put under.
 *
 * @param skipsCombiner whether {@link Condition#COMBINER} means never, instead of repeatedly
 */
public record Trial(Set<Condition> conditions, long seed, boolean skipsCombiner)
    implements Serializable {
  public static final Trial PLAIN = new Trial(Set.of(), 0, false);

  public boolean has(Condition condition) {
    return conditions.contains(condition);
  }
}
