package dev.partwise.goal.rehearse;

import dev.partwise.check.compare.text.ScannedFile;
import dev.partwise.job.ComparisonOptions;
import dev.partwise.job.OutputPaths;
import dev.partwise.protocol.Outcome;
import dev.partwise.protocol.OutputNames;
import dev.partwise.protocol.RunFiles;
import dev.partwise.protocol.SubmittedJob;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * Groups the output files of two runs under common names, such as {@code part-r-*}, so that a
 * comparison can ignore which task wrote a line.
 */
final class FilePlaces {

  private static final Pattern NUMBER = Pattern.compile("(?<!\\d)\\d{1,9}(?!\\d)");

  private final List<String> placedFolders = new ArrayList<>();

  private final boolean anywhere;

  /**
   * Prepares to group the output files of one job.
   *
   * @param order the job's {@code <order>} setting, which decides whether a line may move to
   *     another file
   */
  FilePlaces(Outcome plain, ComparisonOptions.Order order) {
    this.anywhere = order == ComparisonOptions.Order.ANYWHERE;
    boolean anyPlace = order == ComparisonOptions.Order.CONCATENATED;
    for (SubmittedJob job : plain.jobs()) {
      // With a custom partitioner, each line must stay in the same reducer's file in both
      // runs. TotalOrderPartitioner is exempt, because it samples the input and so may choose
      // other boundaries in each run.
      boolean places =
          job.partitioner() != null && !job.partitioner().endsWith("TotalOrderPartitioner");
      if (!anyPlace && places && job.reducers() > 1 && job.folder() != null) {
        placedFolders.add(job.folder().path() + "/");
      }
    }
  }

  /**
   * Returns a function that maps an output file to a group name, such as {@code part-r-*}. A
   * comparison ignores which file of a group contains a line.
   *
   * @param files the output files of the runs with and without cluster conditions
   */
  Function<ScannedFile, String> among(List<ScannedFile> files) {
    Set<String> taskNumbered = taskNumbered(files);
    return file ->
        anywhere ? "the output" : place(withoutHadoopsNumbers(file.name()), taskNumbered);
  }

  private String place(String name, Set<String> taskNumbered) {
    return isPlaced(name)
        ? name
        : NUMBER
            .matcher(name)
            .replaceAll(number -> taskNumbered.contains(scheme(name, number)) ? "*" : "$0");
  }

  /**
   * Finds the output files that the job names after the number of the task that wrote them, counted
   * from 0 or from 1. Returns their names with a wildcard for that number, such as {@code
   * totals_*.csv}.
   */
  private Set<String> taskNumbered(List<ScannedFile> files) {
    Map<String, Set<Integer>> offsets = new HashMap<>();
    for (ScannedFile file : files) {
      String name = withoutHadoopsNumbers(file.name());
      Integer task = file.file().task();
      for (MatchResult number : NUMBER.matcher(name).results().toList()) {
        offsets
            .computeIfAbsent(scheme(name, number), unused -> new HashSet<>())
            .add(task == null ? -1 : Integer.parseInt(number.group()) - task);
      }
    }
    offsets.values().removeIf(seen -> !seen.equals(Set.of(0)) && !seen.equals(Set.of(1)));
    return offsets.keySet();
  }

  private static String scheme(String name, MatchResult number) {
    return name.substring(0, number.start()) + "*" + name.substring(number.end());
  }

  private String withoutHadoopsNumbers(String fileName) {
    String name = OutputNames.anyAttempt(OutputPaths.sharedName(fileName));
    return isPlaced(name) ? name : OutputNames.anyTask(name);
  }

  private boolean isPlaced(String name) {
    String path = RunFiles.OUTPUT + "/" + name;
    return !OutputNames.isOfAMapTask(name) && placedFolders.stream().anyMatch(path::startsWith);
  }
}
