package dev.partwise.report;

import dev.partwise.protocol.Detail;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The files that {@code hadoop:record} added to, changed in or removed from {@code expected/}.
 *
 * @param differences the diff between the old and the new records, if there were old records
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
