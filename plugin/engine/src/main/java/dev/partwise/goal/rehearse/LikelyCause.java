package dev.partwise.goal.rehearse;

import dev.partwise.check.failure.advice.ResourceAsFile;
import dev.partwise.protocol.Clue;
import dev.partwise.protocol.Condition;
import dev.partwise.protocol.Outcome;
import dev.partwise.protocol.SubmittedJob;
import dev.partwise.protocol.wording.Words;
import dev.partwise.protocol.wording.XmlText;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Explains why a simulated cluster condition changed a job's result, if the runs with and without
 * the condition contain evidence of the cause.
 */
record LikelyCause(Outcome plain, ComparedRun result) {
  private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}]+");

  Optional<String> of(List<Condition> culprits) {
    // If several conditions are to blame together, look for the cause in the last condition
    // of the list. The splits condition comes earlier in the list. It only adds tasks, and
    // so helps another condition to expose a bug.
    Condition condition = culprits.get(culprits.size() - 1);
    String tolerance = result.difference().map(Difference::tolerance).orElse(null);
    if (tolerance != null) {
      return Optional.of(
          "rounding. The last digits of a floating-point sum depend on the order of the additions. Put "
              + XmlText.element("tolerance", tolerance)
              + " in the job's <expect>, or use exact arithmetic, such as BigDecimal.");
    }
    return ConditionCatalog.rowOf(condition).evidence().stream()
        .flatMap(evidence -> evidence.in(this).stream())
        .findFirst();
  }

  /**
   * Suggests {@code setNumReduceTasks(1)} if the job first ran with one reducer, and its result
   * changed when it was rerun with several.
   */
  Optional<String> oneReducer() {
    List<SubmittedJob> jobs = result.outcome().jobs();
    return IntStream.range(0, Math.min(jobs.size(), plain.jobs().size()))
        .filter(job -> plain.jobs().get(job).reducers() == 1 && jobs.get(job).reducers() > 1)
        .mapToObj(
            job ->
                "The run without cluster conditions used Hadoop's default of one reducer. If the job needs exactly one reducer, call job.setNumReduceTasks(1).")
        .findFirst();
  }

  /**
   * Returns whether a comparator that treated these two different keys as equal can explain the
   * changed output. The test is whether a changed output line contains a word that occurs in only
   * one of the keys.
   */
  private boolean showInTheLines(Clue.MergedKeys keys) {
    Set<String> first = words(keys.firstKey());
    Set<String> second = words(keys.secondKey());
    return Difference.linesIn(result.difference().orElseThrow().details())
        .flatMap(line -> words(line).stream())
        .anyMatch(word -> first.contains(word) != second.contains(word));
  }

  private static Set<String> words(String text) {
    return WORD.matcher(text).results().map(MatchResult::group).collect(Collectors.toSet());
  }

  Optional<String> resourceAsFile() {
    return Optional.of("a resource that is opened as a file. " + ResourceAsFile.ADVICE)
        .filter(
            any ->
                ResourceAsFile.isShownBy(result.outcome().errorText())
                    || result.outcome().observations().contains(new Clue.OpenedInAJar()));
  }

  Optional<String> piledUp() {
    return plain.observations(Clue.PiledUp.class).stream()
        .findFirst()
        .map(
            any ->
                "Hadoop reuses a SortedMapWritable without clearing it, so in the run without cluster conditions each value also contained the entries of the earlier values. Call clear() on each value after you have used it.");
  }

  Optional<String> missingJar() {
    return result.outcome().jobs().stream()
        .flatMap(job -> Stream.ofNullable(job.failure()))
        .filter(failure -> failure.thrown().root().type().endsWith("ClassNotFoundException"))
        .findFirst()
        .map(
            failure -> "the driver does not call setJarByClass with one of the job's own classes.");
  }

  Optional<String> fixedName() {
    return result.outcome().faults("overwritten-file").stream()
        .findFirst()
        .map(
            file ->
                "a fixed file name. Put the task's number in it, as FileOutputFormat.getUniqueFile does.");
  }

  /**
   * Blames the code that reads splits if the driver's first MapReduce job read a different number
   * of records in the two runs. Later jobs are ignored, because their input may differ just because
   * an earlier job's output does.
   */
  Optional<String> otherRecordsRead() {
    if (firstJobWithOther("MAP_INPUT_RECORDS") != 0) {
      return Optional.empty();
    }
    return Optional.of(
        "the mappers read %s instead of %s. Check how the RecordReader, or the mapper's own run method, handles the start and the end of a split."
            .formatted(
                Words.count(
                    result.outcome().jobs().get(0).taskCounter("MAP_INPUT_RECORDS"), "record"),
                Words.number(plain.jobs().get(0).taskCounter("MAP_INPUT_RECORDS"))));
  }

  Optional<String> mergedKeys() {
    return plain.observations(Clue.MergedKeys.class).stream()
        .filter(this::showInTheLines)
        .findFirst()
        .map(
            keys ->
                "%s ignores %s, so the keys %s and %s are treated as one key, and the reducer gets whichever comes first."
                    .formatted(
                        keys.comparator(),
                        keys.fields().equals(List.of("Text"))
                            ? "part of the text"
                            : String.join(" and ", keys.fields()),
                        keys.firstKey(),
                        keys.secondKey()));
  }

  /**
   * Blames a comparator that treats different keys as equal, but only if the number of reduce
   * groups differs between the two runs.
   */
  Optional<String> mergedGroups() {
    return firstJobWithOther("REDUCE_INPUT_GROUPS") < 0 ? Optional.empty() : mergedKeys();
  }

  Optional<String> splitGroups() {
    int job = firstJobWithOther("REDUCE_INPUT_GROUPS");
    int earlier = firstJobWithOther("MAP_OUTPUT_RECORDS");
    return job < 0
            || (earlier >= 0 && earlier <= job)
            || result.outcome().jobs().get(job).reducers() < 2
            || firstJobWithOther("REDUCE_INPUT_RECORDS") == job
            || result.outcome().jobs().get(job).taskCounter("REDUCE_INPUT_GROUPS")
                < plain.jobs().get(job).taskCounter("REDUCE_INPUT_GROUPS")
            || (result.conditions().has(Condition.SPLITS)
                && result.outcome().observations(Clue.NoHashCode.class).isEmpty())
        ? Optional.empty()
        : Optional.of(
            "keys of one group went to different reducers. Compute the key's hashCode from only the fields that it is grouped by, or set a partitioner that uses only those fields.");
  }

  /**
   * Returns the index of the first submitted job in which a counter differs between the runs with
   * and without cluster conditions. Returns -1 if there is no such job.
   */
  private int firstJobWithOther(String counter) {
    List<SubmittedJob> jobs = result.outcome().jobs();
    for (int i = 0; i < Math.min(jobs.size(), plain.jobs().size()); i++) {
      if (jobs.get(i).failure() == null
          && jobs.get(i).taskCounter(counter) != plain.jobs().get(i).taskCounter(counter)) {
        return i;
      }
    }
    return -1;
  }
}
