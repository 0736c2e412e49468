package dev.partwise.report;

import dev.partwise.protocol.Detail;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a recording did to {@code expected/}, by the names of the files there.
 *
 * @param differences how the new records differ from the old ones, if there were any
 * @param skipped why nothing was recorded, or null if {@code expected/} now matches the output
 */
public record RecordedChanges(
    List<String> added,
    List<String> changed,
    List<String> removed,
    List<Detail> differences,
    @Nullable String skipped) {

  public static RecordedChanges skipped(String reason) {
    return new RecordedChanges(List.of(), List.of(), List.of(), List.of(), reason);
  }

  public boolean isEmpty() {
    return added.isEmpty() && changed.isEmpty() && removed.isEmpty();
  }
}
