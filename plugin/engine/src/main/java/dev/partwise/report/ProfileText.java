package dev.partwise.report;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Formats the results of {@code hadoop:profile} as text for the console. */
final class ProfileText {
  private static final int LABEL_WIDTH = 15;
  private static final int MOST_HOT_LINES = 5;
  private static final int MOST_SHARES = 12;

  private final List<String> lines = new ArrayList<>();

  private ProfileText() {}

  /**
   * Returns the profile as lines of text. The caller must still escape control characters in them
   * before printing.
   *
   * @param relative shortens a path for the console
   */
  static List<String> of(ProfileView profile, UnaryOperator<String> relative) {
    ProfileText text = new ProfileText();
    profile.jobs().forEach(text::job);
    text.rows(
        "Slowest lines",
        profile.hotLines().stream()
            .limit(MOST_HOT_LINES)
            .map(line -> "%3s  %s".formatted(line.figure(), line.label())),
        profile.hotLinesRemark());
    text.rows("Recording", Stream.ofNullable(profile.recording()).map(relative), null);
    text.lines.add(profile.caveat());
    return text.lines;
  }

  private void job(ProfileView.Job job) {
    Stream.ofNullable(job.title()).forEach(lines::add);
    rows("Input", Stream.of(job.read()), job.dropped());
    rows("Largest keys", job.keys().stream().map(key -> key.label() + "  " + key.figure()), null);
    int reducers = job.reducers().size();
    String shares =
        reducers < 2 || reducers > MOST_SHARES
            ? null
            : IntStream.range(0, reducers).mapToObj(job::shareOf).collect(Collectors.joining("  "));
    rows("Reducers", Stream.ofNullable(shares), job.balance());
    rows(
        "Time",
        Stream.of(
            job.phases().stream()
                .map(phase -> phase.label() + " " + phase.figure())
                .collect(Collectors.joining(", "))),
        null);
    rows(
        "Memory",
        job.memory().stream().map(task -> task.label() + " " + task.figure()),
        job.noMemory());
    if (job.title() != null) {
      lines.add("");
    }
  }

  /**
   * Adds a section to the text: its rows, followed by an optional remark. The label is printed to
   * the left of the first row.
   */
  private void rows(String label, Stream<String> rows, @Nullable String remark) {
    String margin = label;
    for (String row : Stream.concat(rows, Stream.ofNullable(remark)).toList()) {
      lines.add(margin + " ".repeat(LABEL_WIDTH - margin.length()) + row);
      margin = "";
    }
  }
}
