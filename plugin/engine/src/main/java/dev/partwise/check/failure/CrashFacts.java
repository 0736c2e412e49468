package dev.partwise.check.failure;

import static java.util.Objects.requireNonNullElse;

import dev.partwise.check.failure.advice.KnownErrors;
import dev.partwise.protocol.Clue;
import dev.partwise.protocol.CodePlace;
import dev.partwise.protocol.Detail;
import dev.partwise.protocol.Outcome;
import dev.partwise.protocol.Thrown;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Describes an exception for a finding: the code that threw it, and the arguments that this code
 * was called with.
 */
record CrashFacts(Thrown thrown, Outcome outcome) {

  List<Detail> details() {
    Thrown.Cause root = thrown.root();
    List<Detail> lines = new ArrayList<>(Detail.texts(root.toString().lines().toList()));
    lines.addAll(frames());
    for (Thrown.Cause cause : thrown.causes()) {
      if (!cause.message().equals(root.message())
          && !cause.message().isEmpty()
          && !cause.message().contains(root.toString())) {
        lines.addAll(Detail.texts(("wrapped in " + cause).lines().toList()));
      }
    }
    thrown.scene().unset().forEach(property -> lines.add(new Detail.Text(wording(property))));
    return lines;
  }

  @Nullable String advice() {
    return KnownErrors.of(
            thrown.text() + "\nat " + thrown.userFrame() + "\ncalled " + thrown.scene().called(),
            outcome)
        .or(
            () ->
                outcome.observations(Clue.Linkage.class).stream()
                    .filter(clue -> clue.link().equals(thrown.missingLink()))
                    .map(Clue.Linkage::advice)
                    .findFirst())
        .orElse(null);
  }

  private List<Detail> frames() {
    List<Detail> frames = new ArrayList<>();
    Thrown.Callback callback = thrown.scene().callback();
    for (String text : thrown.frames()) {
      boolean isInnermost = frames.isEmpty();
      frames.add(shown(text, callback));
      if (isInnermost && thrown.scene().called() != null) {
        frames.add(new Detail.Text("  which called " + shortName(thrown.scene().called())));
      }
    }
    if (callback != null
        && thrown.frames().stream()
            .noneMatch(frame -> CodePlace.of(frame).method().equals(callback.method()))) {
      frames.add(new Detail.Text("during " + call(callback)));
    }
    return frames;
  }

  /**
   * Formats a stack frame with its source line and arguments. If neither is known, the frame is
   * shown as in a stack trace.
   */
  private Detail shown(String text, Thrown.@Nullable Callback callback) {
    CodePlace frame = CodePlace.of(text);
    String call =
        callback != null && callback.method().equals(frame.method()) ? call(callback) : null;
    return call == null && sourceOf(text).isEmpty()
        ? new Detail.Frame(text)
        : new Detail.Section(
            "in " + requireNonNullElse(call, shortName(frame.method())),
            List.of(new Detail.Text(frame.file() + ":" + frame.line() + sourceOf(text))));
  }

  private String sourceOf(String frame) {
    return outcome.observations(Clue.SourceLine.class).stream()
        .filter(line -> line.frame().equals(frame))
        .map(line -> "  " + line.text())
        .findFirst()
        .orElse("");
  }

  private static String call(Thrown.Callback callback) {
    return shortName(callback.method()) + "(" + callback.arguments() + ")";
  }

  private static String shortName(String method) {
    return method.substring(method.lastIndexOf('.', method.lastIndexOf('.') - 1) + 1);
  }

  private static String wording(Thrown.Unset property) {
    return "Your code asked for the property "
        + property.name()
        + ", which is not set"
        + (property.hasDefault() ? ", and used its default." : ".")
        + (property.newerName() == null
            ? ""
            : " Hadoop's newer name for it is " + property.newerName() + ".");
  }
}
