package dev.partwise.job.plan;

import dev.partwise.job.ConfigurationException;
import dev.partwise.job.JobPlan;
import dev.partwise.job.Layout;
import dev.partwise.protocol.Mode;
import dev.partwise.protocol.RunFiles;
import dev.partwise.protocol.files.Locations;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.PatternSyntaxException;

/**
 * Checks, before any job starts, that inputs exist and that no run would remove the user's data.
 */
record PathChecks(Layout layout, List<JobPlan> plans, Mode mode) {
  void check() throws IOException {
    for (JobPlan plan : plans) {
      String input = plan.input().location();
      if (input != null) {
        checkInput(plan, input);
      }
      if (plan.output().overridden()) {
        checkOutput(plan.output().location());
      }
    }
  }

  private void checkInput(JobPlan plan, String input) throws IOException {
    String name = plan.onSample() ? "The <input> of the job " + plan.id() : "hadoop.input";
    if (Locations.isUri(input)) {
      checkUri(name, input);
      return;
    }
    Path root = Locations.root(input);
    if (plan.readsFrom().stream()
        .map(id -> layout.run(id).resolve(RunFiles.OUTPUT))
        .anyMatch(root::startsWith)) {
      return;
    }
    List<Path> matches;
    try {
      matches = Locations.matches(input);
    } catch (PatternSyntaxException e) {
      throw new ConfigurationException(name + " is neither a file nor a valid glob: " + input);
    }
    if (matches.isEmpty()) {
      throw new ConfigurationException(name + " does not exist: " + input);
    }
    for (JobPlan other : plans) {
      Path replaced = real(other.folder());
      for (Path match : matches) {
        if (real(match).startsWith(replaced)) {
          throw new ConfigurationException(
              name
                  + " lies in "
                  + layout.show(other.folder())
                  + ", which this run replaces. Copy it elsewhere first.");
        }
      }
    }
  }

  private void checkOutput(String output) throws IOException {
    if (Locations.isUri(output)) {
      checkUri("hadoop.output", output);
      return;
    }
    Path path = Path.of(output);
    if (Files.exists(path, LinkOption.NOFOLLOW_LINKS)) {
      throw new ConfigurationException(
          "hadoop.output already exists: " + output + ". Remove it, or name another folder.");
    }
    if (real(path).startsWith(real(layout.runs()))) {
      throw new ConfigurationException(
          "hadoop.output lies in "
              + layout.show(layout.runs())
              + ", where later runs replace files. Name another folder.");
    }
  }

  /**
   * Checks that an input or output URI is allowed with the current {@code hadoop.mode}. Whether the
   * path exists is checked later, in the JVM that runs the job, because only that JVM has Hadoop on
   * its class path.
   */
  private void checkUri(String name, String location) {
    if (mode == Mode.MINICLUSTER && location.matches("(?i)hdfs:(///|/(?!/)).*")) {
      throw new ConfigurationException(
          name
              + " lies on the mini cluster, which starts empty and is removed after the run: "
              + location
              + ". Name a path on this machine.");
    }
    if (mode == Mode.LOCAL) {
      throw new ConfigurationException(
          name
              + " is not on this machine: "
              + location
              + ". Local mode only uses local files, so name a local path or use -Dhadoop.mode=cluster.");
    }
  }

  /** Resolves symbolic links in the part of a path that exists, and appends the rest. */
  private static Path real(Path path) throws IOException {
    Path parent = path.getParent();
    return parent == null || Files.exists(path)
        ? path.toRealPath()
        : real(parent).resolve(path.getFileName());
  }
}
