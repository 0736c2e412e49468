package dev.partwise.rehearse;

import dev.partwise.check.fault.explain.ResourceAsFile;
import dev.partwise.model.Clue;
import dev.partwise.model.Condition;
import dev.partwise.model.Detail;
import dev.partwise.model.JobFlow;
import dev.partwise.model.Observation;
import dev.partwise.model.Outcome;
import dev.partwise.model.SubmittedJob;
import dev.partwise.wording.Words;
import dev.partwise.wording.XmlText;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Says what made a run differ from the plain one: from the evidence, or else what usually does. */
record LikelyCause(Outcome plain, Rerun result) {
  private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}]+");

  String of(List<Condition> culprits) {
    // Splits only make room for what another condition exposes: more tasks, and more to merge.
    Condition condition = culprits.get(culprits.size() - 1);
    String tolerance = result.difference().map(Difference::tolerance).orElse(null);
    if (tolerance != null) {
      return "rounding. A sum of fractions depends on its order in its last digits. Put "
          + XmlText.element("tolerance", tolerance)
          + " in the job's <expect>, or add up exactly, as with BigDecimal.";
    }
    Optional<String> evidence =
        switch (condition) {
          case ISOLATION -> resourceAsFile().or(this::missingJar);
          case FRESH_OBJECTS -> piledUp();
          case SPLITS ->
              ownReader()
                  .or(this::mergedKeys)
                  .or(() -> carried("map", "record", "Each split has a mapper of its own"));
          case VALUE_ORDER -> mergedKeys();
          case REDUCERS ->
              fixedName()
                  .or(() -> writesLessThanItGroups() ? carriedByReducers() : Optional.empty())
                  .or(
                      () ->
                          firstJobWithOther("REDUCE_INPUT_GROUPS") < 0
                              ? Optional.empty()
                              : mergedKeys())
                  .or(this::splitGroups)
                  .or(this::carriedByReducers);
          case PACKAGED -> resourceAsFile().or(() -> result.causes(condition).stream().findFirst());
          case HDFS, CONTAINER -> result.causes(condition).stream().findFirst();
          default -> Optional.empty();
        };
    return evidence.orElse(usual(condition));
  }

  /** Returns the simplest cure, for a job that has only been right with Hadoop's one reducer. */
  Optional<String> oneReducer() {
    List<SubmittedJob> jobs = result.outcome().jobs();
    return IntStream.range(0, Math.min(jobs.size(), plain.jobs().size()))
        .filter(job -> plain.jobs().get(job).reducers() == 1 && jobs.get(job).reducers() > 1)
        .mapToObj(
            job ->
                "The job relies on Hadoop's default of one reducer. If one is enough, say so: job.setNumReduceTasks(1).")
        .findFirst();
  }

  /** A reducer that keeps a winner writes once for its task, however its keys are grouped. */
  private boolean writesLessThanItGroups() {
    int job = firstJobWithOther("REDUCE_OUTPUT_RECORDS");
    return job >= 0
        && plain.jobs().get(job).taskCounter("REDUCE_OUTPUT_RECORDS")
            < plain.jobs().get(job).taskCounter("REDUCE_INPUT_GROUPS");
  }

  private Optional<String> carriedByReducers() {
    return carried("reduce", "key", "Each reducer sees other keys");
  }

  /** Whether a line that differs has something in it that only one of the two keys has. */
  private boolean showInTheLines(Clue.MergedKeys keys) {
    Set<String> first = words(keys.firstKey());
    Set<String> second = words(keys.secondKey());
    return lines(result.difference().orElseThrow().details())
        .flatMap(line -> words(line).stream())
        .anyMatch(word -> first.contains(word) != second.contains(word));
  }

  private static Stream<String> lines(List<Detail> details) {
    return details.stream()
        .flatMap(
            detail ->
                detail instanceof Detail.Section section
                    ? lines(section.details())
                    : detail instanceof Detail.Changed changed
                        ? Stream.of(changed.text())
                        : detail instanceof Detail.Line moved
                            ? Stream.of(moved.text())
                            : Stream.empty());
  }

  private static Set<String> words(String text) {
    return WORD.matcher(text).results().map(MatchResult::group).collect(Collectors.toSet());
  }

  private Optional<String> resourceAsFile() {
    return Optional.of("a resource that is opened as a file. " + ResourceAsFile.ADVICE)
        .filter(
            any ->
                ResourceAsFile.isShownBy(result.outcome().errorText())
                    || result.outcome().observations().contains(new Clue.OpenedInAJar()));
  }

  private Optional<String> piledUp() {
    return plain.observations(Clue.PiledUp.class).stream()
        .findFirst()
        .map(
            any ->
                "Hadoop reuses a SortedMapWritable without clearing it, so in the plain run each value also has the entries of those before it. Call clear() on it when you have used it.");
  }

  private Optional<String> missingJar() {
    return result.outcome().jobs().stream()
        .flatMap(job -> Stream.ofNullable(job.failure()))
        .filter(failure -> failure.thrown().root().type().endsWith("ClassNotFoundException"))
        .findFirst()
        .map(
            failure -> "the driver does not call setJarByClass with one of the job's own classes.");
  }

  private Optional<String> fixedName() {
    return result.outcome().observations(Observation.OverwrittenFile.class).stream()
        .findFirst()
        .map(
            file ->
                "a fixed file name. Put the task's number in it, as FileOutputFormat.getUniqueFile does.");
  }

  private Optional<String> ownReader() {
    int job = firstJobWithOther("MAP_INPUT_RECORDS");
    return result.outcome().observations(Clue.OwnReader.class).stream()
        .filter(reader -> reader.job() == job)
        .findFirst()
        .map(this::misread);
  }

  private String misread(Clue.OwnReader reader) {
    long read = result.outcome().jobs().get(reader.job()).taskCounter("MAP_INPUT_RECORDS");
    long whole = plain.jobs().get(reader.job()).taskCounter("MAP_INPUT_RECORDS");
    String counts =
        "it read " + Words.count(read, "record") + " in place of " + Words.number(whole);

    long cuts =
        reader.splits()
            - plain.observations(JobFlow.class).stream()
                .filter(flow -> flow.job() == reader.job())
                .mapToLong(flow -> flow.maps().size())
                .sum();
    if (read > whole) {
      return "%s %s: %s. Keep to getStart() and getLength(), or return false from isSplitable."
          .formatted(
              reader.type(),
              read - whole > cuts
                  ? "ignores the bounds of its split"
                  : "makes other records where a file is cut",
              counts);
    }
    // A split in which no record starts has none to lose.
    boolean oneEach = whole - read <= cuts && 3 * (whole - read) >= 2 * Math.min(cuts, whole);
    return "%s loses %s: %s, from %s. Skip a header only where getStart() is 0, and read a record that starts in the split to its end."
        .formatted(
            reader.type(),
            oneEach
                ? "a record at each cut, such as the first record of each split"
                : "records where a file is cut",
            counts,
            Words.count(reader.splits(), "split"));
  }

  private Optional<String> mergedKeys() {
    return plain.observations(Clue.MergedKeys.class).stream()
        .filter(this::showInTheLines)
        .findFirst()
        .map(
            keys ->
                "%s skips %s, so the keys %s and %s merge, and whichever comes first stands for both."
                    .formatted(
                        keys.comparator(),
                        keys.fields().equals(List.of("Text"))
                            ? "part of the text"
                            : String.join(" and ", keys.fields()),
                        keys.firstKey(),
                        keys.secondKey()));
  }

  private Optional<String> splitGroups() {
    int job = firstJobWithOther("REDUCE_INPUT_GROUPS");
    int earlier = firstJobWithOther("MAP_OUTPUT_RECORDS");
    return job < 0 || (earlier >= 0 && earlier <= job)
        ? Optional.empty()
        : Optional.of(
            "keys of one group went to different reducers. Give the key a hashCode from just the fields that it is grouped by, or set a partitioner that uses only those.");
  }

  private Optional<String> carried(String method, String unit, String why) {
    List<String> carried =
        result.outcome().observations(Clue.CarriedFields.class).stream()
            .filter(clue -> clue.method().equals(method))
            .map(
                clue ->
                    (clue.fields().size() == 1 ? "the field " : "the fields ")
                        + String.join(", ", clue.fields())
                        + " of "
                        + clue.type())
            .distinct()
            .toList();
    return carried.isEmpty()
        ? Optional.empty()
        : Optional.of(
            "state that carries over from one %s to the next, in %s. %s."
                .formatted(unit, String.join(" or ", carried), why));
  }

  /** Returns the index of the first job whose counter is not that of the plain run, or -1. */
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

  private static String usual(Condition condition) {
    return switch (condition) {
      case ISOLATION ->
          "a static field. Pass settings in the Configuration, and count with counters.";
      case SPLITS ->
          "a mapper treats its first line as the file's, or carries state between records.";
      case VALUE_ORDER -> "a reducer relies on the order of its values. Sort them, or break ties.";
      case COMBINER ->
          "the combiner changes the result, as a mean of means does. Combine sums and counts.";
      case REDUCERS ->
          "a file name that the driver relies on, or a reducer that must see every key.";
      case RETRIES -> "a task writes outside its work folder, FileOutputFormat.getWorkOutputPath.";
      case FRESH_OBJECTS ->
          "Hadoop reuses its key and value objects, so the plain run is the wrong one. Copy what you keep, as with new Text(value), and use getBytes() only up to getLength().";
      case ENVIRONMENT ->
          "code that relies on a default, such as new String(bytes), FileReader or a date format. Name the charset and the time zone.";
      case PACKAGED, CONTAINER -> "something that only this machine has.";
      case HDFS ->
          "code that takes a path for a local one, or relies on its text or its scheme. Use Path, and path.getFileSystem(conf).";
    };
  }
}
