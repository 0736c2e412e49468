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

/**
 * Summarizes for the console how many records each step of a job, such as map or reduce, read and
 * wrote.
 */
final class RunSummary {
  private static final int MOST_JOBS = 3;
  private static final int MOST_COUNTERS = 8;
  private static final Pattern KEY_OR_VALUE = Pattern.compile("(?:key|value): (?:\\S*\\.)?(\\S+)");

  private RunSummary() {}

  /**
   * Returns lines that summarize the steps, such as map and reduce, of each Hadoop job that the
   * driver submitted. If there are more than three jobs, only the first and the last are shown.
   */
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

  /**
   * Returns the name of a file's format, such as {@code SequenceFile<Text, BytesWritable>}, or null
   * for a text file.
   */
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

  /**
   * Returns the first records of the output files.
   *
   * @param folder the path to print before each file name
   */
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

  /**
   * Returns the record counts of one Hadoop job. Partwise cannot watch the tasks of a job on a
   * cluster, so for such a job the counts come from Hadoop's counters.
   */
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
            + " written"
            + remarks(tally.map(), "mapper", "input " + unit)
            + dropped(tally.map(), "the mapper dropped ", unit, "the first at "));
    long combined = job.taskCounter("COMBINE_INPUT_RECORDS");
    if (combined > 0) {
      lines.add(
          "combine  "
              + Words.count(combined, "record")
              + " combined into "
              + Words.number(job.taskCounter("COMBINE_OUTPUT_RECORDS")));
    }
    if (job.reducers() > 0) {
      long keys = job.taskCounter("REDUCE_INPUT_GROUPS");
      lines.add(
          "reduce   "
              + Words.count(keys, "key")
              + (tally.reduce().wrote() == keys || tally.reduce().named() < 0
                  ? ""
                  : ", " + Words.count(tally.reduce().wrote(), "record") + " written")
              + largestOf(tally, combined > 0)
              + remarks(tally.reduce(), "reducer", "key")
              + dropped(
                  tally.reduce(),
                  "the reducer wrote nothing for ",
                  "key",
                  "the first of which is "));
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
        ? "; each key has one value" + after
        : tally.largest().stream()
            .map(RunSummary::show)
            .collect(Collectors.joining(", ", "; keys with the most values" + after + ": ", ""));
  }

  private static String show(RecordSummary.Group group) {
    String key = group.key().isBlank() ? "\"" + group.key() + "\"" : group.key();
    return key + " (" + Words.number(group.values()) + ")";
  }

  private static String remarks(RecordSummary.Step step, String task, String unit) {
    String text = step.isDefault() ? "; Hadoop's default " + task + " ran" : "";
    if (step.named() != 0) {
      text +=
          "; "
              + (step.named() < 0
                  ? "further records"
                  : step.named() == step.wrote()
                      ? "all records"
                      : Words.count(step.named(), "record"))
              + " went through MultipleOutputs";
    }
    if (step.afterTheLast() > 0) {
      boolean all = step.afterTheLast() == step.wrote();
      text +=
          "; the "
              + task
              + " wrote "
              + (all ? "all of its records" : Words.count(step.afterTheLast(), "record"))
              + " after its last "
              + unit;
    }
    return text;
  }

  /**
   * Returns a phrase that says for how many inputs a mapper or reducer wrote nothing. The phrase is
   * empty if all output was written at the end, as in {@code cleanup()}, because those inputs were
   * not really dropped.
   */
  private static String dropped(RecordSummary.Step step, String start, String unit, String first) {
    if (step.fruitless() == 0 || (step.afterTheLast() > 0 && step.afterTheLast() == step.wrote())) {
      return "";
    }
    return "; "
        + start
        + Words.count(step.fruitless(), unit)
        + (step.firstFruitless().isEmpty() ? "" : ", " + first + step.firstFruitless());
  }
}
