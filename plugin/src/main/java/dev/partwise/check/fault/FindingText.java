package dev.partwise.check.fault;

import dev.partwise.check.fault.explain.KnownErrors;
import dev.partwise.model.Clue;
import dev.partwise.model.Detail;
import dev.partwise.model.Outcome;
import dev.partwise.model.SubmittedJob;
import dev.partwise.model.Thrown;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Phrases that several findings share. */
final class FindingText {
  private static final int SHOWN = 5;

  private FindingText() {}

  static String name(SubmittedJob job) {
    return job.name().isBlank() ? "The job" : "Job \"" + job.name() + "\"";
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

  /** Returns the root exception, the user's frame, and what wrappers add to them. */
  static List<Detail> details(Thrown thrown) {
    Thrown.Cause root = thrown.root();
    List<Detail> lines = new ArrayList<>(Detail.texts(root.toString().lines().toList()));
    lines.addAll(at(thrown.userFrame()));
    for (Thrown.Cause cause : thrown.causes()) {
      if (!cause.message().equals(root.message())
          && !cause.message().isEmpty()
          && !cause.message().contains(root.toString())) {
        lines.addAll(Detail.texts(("wrapped in " + cause).lines().toList()));
      }
    }
    return lines;
  }

  static @Nullable String advice(Thrown thrown, Outcome outcome) {
    return KnownErrors.of(text(thrown) + "\nat " + thrown.userFrame(), outcome)
        .or(
            () ->
                outcome.observations(Clue.Linkage.class).stream()
                    .filter(clue -> clue.link().equals(thrown.missingLink()))
                    .map(Clue.Linkage::advice)
                    .findFirst())
        .orElse(null);
  }

  static String text(Thrown thrown) {
    return thrown.causes().stream().map(Thrown.Cause::toString).collect(Collectors.joining("\n"));
  }
}
