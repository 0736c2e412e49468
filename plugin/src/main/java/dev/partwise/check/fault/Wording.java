package dev.partwise.check.fault;

import dev.partwise.job.SubmittedJob;
import dev.partwise.job.Thrown;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Phrases that several findings share. */
final class Wording {
  private static final int SHOWN = 5;

  private Wording() {}

  static String count(long number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
  }

  static String name(SubmittedJob job) {
    return job.name().isBlank() ? "The job" : "Job \"" + job.name() + "\"";
  }

  /** Returns the first few distinct lines, and says if there are more. */
  static List<String> some(Stream<String> lines) {
    List<String> distinct = lines.distinct().limit(SHOWN + 1).toList();
    return distinct.size() <= SHOWN
        ? distinct
        : Stream.concat(distinct.stream().limit(SHOWN), Stream.of("and more")).toList();
  }

  static List<String> at(@Nullable String userFrame) {
    return userFrame == null ? List.of() : List.of("at " + userFrame);
  }

  /** Returns the root exception, the user's frame, and what wrappers add to them. */
  static List<String> lines(Thrown thrown) {
    Thrown.Cause root = thrown.root();
    List<String> lines = new ArrayList<>(root.toString().lines().toList());
    lines.addAll(at(thrown.userFrame()));
    for (Thrown.Cause cause : thrown.causes()) {
      if (!cause.message().equals(root.message())
          && !cause.message().isEmpty()
          && !cause.message().contains(root.toString())) {
        lines.addAll(("wrapped in " + cause).lines().toList());
      }
    }
    return lines;
  }

  static String text(Thrown thrown) {
    return thrown.causes().stream().map(Thrown.Cause::toString).collect(Collectors.joining("\n"));
  }
}
