package dev.partwise.protocol.wording;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.UnaryOperator;

/** The texts that no report may show, each with what stands in its place. */
public final class Secrets {
  public static final Secrets NONE = new Secrets(Map.of());

  /** A long line is cut, and a shorter start of a secret gives little away. */
  private static final int SHORTEST_START = 4;

  private final Map<String, String> standIns =
      new ConcurrentSkipListMap<>(
          Comparator.comparing(String::length).reversed().thenComparing(Comparator.naturalOrder()));

  public Secrets(Map<String, String> standIns) {
    this.standIns.putAll(standIns);
  }

  /** Takes secrets that come to light during a build, such as those of another revision. */
  public void add(Secrets more) {
    more.standIns.forEach(standIns::putIfAbsent);
  }

  /** Returns these and the same secrets in the form that a report may give them. */
  public Secrets alsoAs(UnaryOperator<String> form) {
    Map<String, String> all = new HashMap<>(standIns);
    standIns.forEach((secret, standIn) -> all.put(form.apply(secret), standIn));
    return new Secrets(all);
  }

  public Secrets and(Secrets others) {
    Map<String, String> all = new HashMap<>(standIns);
    all.putAll(others.standIns);
    return new Secrets(all);
  }

  public String hideIn(String text) {
    String hidden = text;
    for (String secret : standIns.keySet()) {
      String standIn = requireNonNull(standIns.get(secret));
      hidden = hidden.replace(secret, standIn);
      for (int end = secret.length() - 1; end >= SHORTEST_START && hidden.contains("..."); end--) {
        hidden = hidden.replace(secret.substring(0, end) + "...", standIn + "...");
      }
    }
    return hidden;
  }
}
