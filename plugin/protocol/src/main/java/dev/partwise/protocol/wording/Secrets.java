package dev.partwise.protocol.wording;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.UnaryOperator;

/** The secret values that no report may show, each with the placeholder that is shown instead. */
public final class Secrets {
  public static final Secrets NONE = new Secrets(Map.of());

  /**
   * A report may cut a long line in the middle of a secret, so that only the secret's first
   * characters remain. Such a remainder is hidden too if it has at least this many characters.
   */
  private static final int SHORTEST_START = 4;

  private final Map<String, String> standIns =
      new ConcurrentSkipListMap<>(
          Comparator.comparing(String::length).reversed().thenComparing(Comparator.naturalOrder()));

  public Secrets(Map<String, String> standIns) {
    this.standIns.putAll(standIns);
  }

  /**
   * Adds secrets that are discovered during a build, such as those in another revision of the
   * project.
   */
  public void add(Secrets more) {
    more.standIns.forEach(standIns::putIfAbsent);
  }

  /**
   * Returns these secrets, plus the result of applying {@code form} to each secret. A report that
   * escapes its text needs this to recognize the escaped secrets.
   */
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
