package dev.partwise.goal.rehearse;

import dev.partwise.protocol.Detail;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How the result of a run under simulated cluster conditions differs from that of the run without
 * conditions.
 *
 * @param inRecords true if the output differs, and false if the run under the conditions failed
 *     instead
 * @param tolerance a numeric tolerance under which the outputs would match. It is null unless they
 *     differ only by rounding.
 */
record Difference(boolean inRecords, List<Detail> details, @Nullable String tolerance) {
  /** Returns the output lines that are quoted in the details of an error or warning. */
  static Stream<String> linesIn(List<Detail> details) {
    return details.stream()
        .flatMap(
            detail ->
                detail instanceof Detail.Section section
                    ? linesIn(section.details())
                    : detail instanceof Detail.Changed changed
                        ? Stream.of(changed.text())
                        : detail instanceof Detail.Line moved
                            ? Stream.of(moved.text())
                            : Stream.empty());
  }
}
