package dev.partwise.check.failure;

import dev.partwise.protocol.Detail;
import dev.partwise.protocol.SubmittedJob;
import dev.partwise.protocol.Thrown;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Phrases that several findings share. */
final class FindingText {
  private static final int SHOWN = 5;

  private FindingText() {}

  static String name(SubmittedJob job) {
    return name(job.name());
  }

  static String name(String job) {
    return job.isBlank() ? "The job" : "Job \"" + job + "\"";
  }

  /** Returns the first few distinct lines, and says if there are more. */
  static List<Detail> some(Stream<String> lines) {
    List<String> distinct = lines.distinct().limit(SHOWN + 1).toList();
    return Detail.texts(
        distinct.size() <= SHOWN
            ? distinct
            : Stream.concat(distinct.stream().limit(SHOWN), Stream.of("and more")).toList());
  }

  static List<Detail> at(@Nullable String userFrame) {
    return userFrame == null ? List.of() : List.of(new Detail.Frame(userFrame));
  }

  static String text(Thrown thrown) {
    return thrown.causes().stream().map(Thrown.Cause::toString).collect(Collectors.joining("\n"));
  }
}
