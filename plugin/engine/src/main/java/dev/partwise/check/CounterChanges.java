package dev.partwise.check;

import dev.partwise.protocol.Detail;
import dev.partwise.protocol.Outcome;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Lists the user-defined counters whose values differ between two runs. */
public final class CounterChanges {
  private static final int SHOWN = 8;

  private CounterChanges() {}

  public static Optional<Detail> of(String heading, Outcome reference, Outcome run) {
    Map<String, Long> before = reference.ownCounters();
    Map<String, Long> after = run.ownCounters();
    List<String> lines =
        Stream.concat(before.keySet().stream(), after.keySet().stream())
            .distinct()
            .filter(name -> !before.getOrDefault(name, 0L).equals(after.getOrDefault(name, 0L)))
            .limit(SHOWN)
            .flatMap(
                name ->
                    Stream.of(
                        "- " + name + " " + before.getOrDefault(name, 0L),
                        "+ " + name + " " + after.getOrDefault(name, 0L)))
            .toList();
    return lines.isEmpty()
        ? Optional.empty()
        : Optional.of(new Detail.Section(heading, Detail.texts(lines)));
  }
}
