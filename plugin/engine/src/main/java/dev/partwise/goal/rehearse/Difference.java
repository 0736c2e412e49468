package dev.partwise.goal.rehearse;

import dev.partwise.protocol.Detail;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How a run differs from the plain one.
 *
 * @param inRecords false if the run failed instead
 * @param tolerance one under which the records agree, if they only differ by rounding
 */
record Difference(boolean inRecords, List<Detail> details, @Nullable String tolerance) {
  /** Returns the records among some details. */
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
