package dev.partwise.goal.shrink;

import dev.partwise.protocol.wording.Words;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Builds the commands that the user can run after a shrink.
 *
 * @param jobs the ids of the pipeline's jobs, or of the single job
 */
record NextCommands(NewSample sample, List<String> jobs, ShrinkOptions options) {
  /**
   * Returns the Maven command that runs a goal on the shrunk input. For a pipeline, the command
   * passes that input as {@code hadoop.input}, because selecting it as a test case would run only
   * one job.
   */
  String toRun(String goal) {
    return command(
        goal,
        jobs.size() == 1
            ? List.of("-Dhadoop.job=" + sample.id())
            : List.of(
                "-Dhadoop.job=" + String.join(",", jobs), "-Dhadoop.input=" + sample.input()));
  }

  String toRecord() {
    return "mvn hadoop:record " + Words.commandLine(List.of("-Dhadoop.job=" + sample.id()));
  }

  /**
   * Returns the Maven command that continues an unfinished shrink, using the files in this folder
   * as its input.
   */
  String toContinueFrom(Path folder) {
    List<String> selection = new ArrayList<>(jobs);
    selection.set(0, sample.id());
    List<String> words =
        new ArrayList<>(
            List.of("-Dhadoop.job=" + String.join(",", selection), "-Dhadoop.input=" + folder));
    if (options.match() != null) {
      words.add("-Dhadoop.match=" + options.match());
    }
    return command("shrink", words);
  }

  private String command(String goal, List<String> words) {
    return "mvn hadoop:"
        + goal
        + " "
        + Words.commandLine(Stream.concat(words.stream(), options.repeating().stream()).toList());
  }
}
