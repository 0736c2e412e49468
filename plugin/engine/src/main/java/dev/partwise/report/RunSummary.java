package dev.partwise.report;

import dev.partwise.check.Excerpt;
import dev.partwise.check.Verdict;
import dev.partwise.protocol.Outcome;
import dev.partwise.protocol.OutputFile;
import dev.partwise.protocol.RecordSummary;
import dev.partwise.protocol.SubmittedJob;
import dev.partwise.protocol.wording.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Says what a run did with its records, as safe lines. */
final class RunSummary {
  private static final int MOST_JOBS = 3;
  private static final int MOST_COUNTERS = 8;
  private static final Pattern KEY_OR_VALUE = Pattern.compile("(?:key|value): (?:\\S*\\.)?(\\S+)");

  private RunSummary() {}

  /** Returns the steps of each job. Of a long chain, it shows the first and the last. */
  static List<String> steps(Outcome outcome, boolean unicode) {
    List<String> lines = new ArrayList<>();
    List<SubmittedJob> jobs = outcome.jobs();
    for (int index = 0; index < jobs.size(); index++) {
      SubmittedJob job = jobs.get(index);
      if (jobs.size() > MOST_JOBS && index > 0 && index < jobs.size() - 1) {
        lines.addAll(
            index == 1 ? List.of(Words.count(jobs.size() - 2, "more job"), "") : List.of());
      } else if (job.failure() == null) {
        if (jobs.size() > 1) {
          lines.add(
              "job "
                  + (index + 1)
                  + " of "
                  + jobs.size()
                  + (job.name().isBlank() ? "" : ", " + job.name()));
        }
        lines.addAll(stepsOf(job, tallyOf(index, outcome)));
        lines.add("");
      }
    }
    List<String> formats =
        outcome.files().stream()
            .flatMap(file -> Stream.ofNullable(formatOf(file)))
            .distinct()
            .toList();
    if (!formats.isEmpty() && !lines.isEmpty()) {
      lines.add(lines.size() - 1, "wrote    " + String.join(", ", formats));
    }
    return lines.stream()
        .limit(Math.max(0, lines.size() - 1))
        .map(line -> SafeText.line(line, unicode))
        .toList();
  }

  /** Returns a name such as {@code SequenceFile<Text, BytesWritable>}, or null for text. */
  private static @Nullable String formatOf(OutputFile file) {
    if (!(file.content() instanceof OutputFile.Content.Decoded decoded)
        || decoded.types().isEmpty()) {
      return null;
    }
    String format = decoded.types().get(0).replaceAll("^an? | file$", "");
    return decoded.json()
        ? format
        : decoded.types().stream()
            .map(KEY_OR_VALUE::matcher)
            .filter(Matcher::lookingAt)
            .map(type -> type.group(1))
            .collect(Collectors.joining(", ", format + "<", ">"))
            .replace("<>", "");
  }

  /** Takes what to put before the name of each file. */
  static List<String> records(Verdict verdict, String folder, boolean unicode) {
    List<String> lines = new ArrayList<>();
    for (Excerpt excerpt : verdict.excerpts()) {
      lines.add(
          SafeText.line(folder + excerpt.file(), unicode)
              + "  "
              + Words.count(excerpt.lines(), "line"));
      excerpt.first().forEach(record -> lines.add("  " + SafeText.line(record, unicode)));
      if (excerpt.lines() > excerpt.first().size()) {
        lines.add(unicode ? "  \u2026" : "  ...");
      }
    }
    return lines;
  }

  /** On a cluster, the counters are all that is known. */
  private static RecordSummary tallyOf(int index, Outcome outcome) {
    SubmittedJob job = outcome.jobs().get(index);
    return outcome.observations(RecordSummary.class).stream()
        .filter(tally -> tally.job() == index)
        .findFirst()
        .orElse(
            new RecordSummary(
                index,
                List.of(),
                0,
                false,
                new RecordSummary.Step(false, job.taskCounter("MAP_OUTPUT_RECORDS"), 0, 0, 0, ""),
                new RecordSummary.Step(
                    false, job.taskCounter("REDUCE_OUTPUT_RECORDS"), 0, 0, 0, ""),
                List.of()));
  }

  private static List<String> stepsOf(SubmittedJob job, RecordSummary tally) {
    String unit = tally.byLines() ? "line" : "record";
    List<String> lines = new ArrayList<>();
    lines.add(
        "read     " + Words.count(job.taskCounter("MAP_INPUT_RECORDS"), unit) + filesOf(tally));
    lines.add(
        "map      "
            + Words.count(tally.map().wrote(), "record")
            + remarks(tally.map(), "mapper", unit, "at "));
    long combined = job.taskCounter("COMBINE_INPUT_RECORDS");
    if (combined > 0) {
      lines.add(
          "combine  "
              + Words.count(combined, "record")
              + " to "
              + Words.number(job.taskCounter("COMBINE_OUTPUT_RECORDS")));
    }
    if (job.reducers() > 0) {
      long keys = job.taskCounter("REDUCE_INPUT_GROUPS");
      lines.add(
          "reduce   "
              + Words.count(keys, "key")
              + (tally.reduce().wrote() == keys || tally.reduce().named() < 0
                  ? ""
                  : " to " + Words.count(tally.reduce().wrote(), "record"))
              + largestOf(tally, combined > 0)
              + remarks(tally.reduce(), "reducer", "key", ""));
    }
    List<SubmittedJob.Counter> own =
        job.counters().stream().filter(SubmittedJob.Counter::isTheJobsOwn).toList();
    boolean namesRepeat =
        own.stream().map(SubmittedJob.Counter::name).distinct().count() < own.size();
    List<String> counters =
        own.stream()
            .map(
                counter ->
                    (namesRepeat ? counter.group().replaceFirst(".*[.$]", "") + ":" : "")
                        + counter.name()
                        + " "
                        + Words.number(counter.value()))
            .toList();
    if (!counters.isEmpty()) {
      lines.add(
          "counters "
              + String.join(", ", counters.subList(0, Math.min(MOST_COUNTERS, counters.size())))
              + (counters.size() > MOST_COUNTERS
                  ? " and " + (counters.size() - MOST_COUNTERS) + " more"
                  : ""));
    }
    return lines;
  }

  private static String filesOf(RecordSummary tally) {
    if (tally.files().isEmpty()) {
      return "";
    }
    return " of "
        + (tally.fileCount() > tally.files().size()
            ? Words.count(tally.fileCount(), "file")
            : String.join(", ", tally.files()));
  }

  private static String largestOf(RecordSummary tally, boolean combined) {
    if (tally.largest().isEmpty()) {
      return "";
    }
    String after = combined ? " after the combiner" : "";
    return tally.largest().get(0).values() == 1
        ? "; each has one value" + after
        : tally.largest().stream()
            .map(RunSummary::show)
            .collect(Collectors.joining(", ", "; most values" + after + ": ", ""));
  }

  private static String show(RecordSummary.Group group) {
    String key = group.key().isBlank() ? "\"" + group.key() + "\"" : group.key();
    return key
        + (key.matches("(?s)(.*\\s)?[-\\d.]+") ? " (%s)" : " %s")
            .formatted(Words.number(group.values()));
  }

  private static String remarks(RecordSummary.Step step, String task, String unit, String at) {
    String text = step.isDefault() ? "; Hadoop's default " + task + " ran" : "";
    if (step.named() != 0) {
      text +=
          "; "
              + (step.named() < 0
                  ? "more"
                  : step.named() == step.wrote() ? "all" : Words.number(step.named()))
              + " went through MultipleOutputs";
    }
    if (step.afterTheLast() > 0) {
      boolean all = step.afterTheLast() == step.wrote();
      text +=
          "; the "
              + task
              + " wrote "
              + (all ? "only" : Words.number(step.afterTheLast()))
              + " after its last "
              + unit;
      if (all) {
        return text;
      }
    }
    return step.fruitless() == 0
        ? text
        : text
            + "; "
            + Words.count(step.fruitless(), unit)
            + " gave none"
            + (step.firstFruitless().isEmpty() ? "" : ", the first " + at + step.firstFruitless());
  }
}
