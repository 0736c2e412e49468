package dev.partwise.goal.rehearse;

import dev.partwise.job.JobPlan;
import dev.partwise.job.Variant;
import dev.partwise.protocol.HdfsPaths;
import dev.partwise.protocol.Observation;
import dev.partwise.protocol.Outcome;
import dev.partwise.protocol.RunFiles;
import dev.partwise.protocol.files.Locations;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Rewrites a driver's arguments for a run on simulated HDFS. An argument is changed to an HDFS path
 * if a job used that path in the earlier run on the local disk. Other arguments stay unchanged,
 * because they may name local files.
 */
record HdfsArguments(List<Path> ofJobs, Spelling spelling) {
  /**
   * The forms in which an HDFS path can be passed to a driver. The driver passes the test if it
   * works with at least one of them.
   */
  enum Spelling {
    ADDRESS,
    ABSOLUTE,
    RELATIVE;

    String of(String local) {
      String path = HdfsPaths.pathOf(local);
      return switch (this) {
        case ADDRESS -> HdfsPaths.ADDRESS + path;
        case ABSOLUTE -> path;
        case RELATIVE -> HdfsPaths.RELATIVE_HOME + path.substring(HdfsPaths.HOME.length());
      };
    }
  }

  static Variant of(Variant variant, Outcome plain, Spelling spelling) {
    JobPlan plan = variant.plan();
    if (plan.permissions().remotePaths()) {
      return variant;
    }
    HdfsArguments paths =
        new HdfsArguments(
            plain.observations(Observation.JobLocations.class).stream()
                .flatMap(locations -> locations.paths().stream())
                .map(Path::of)
                .toList(),
            spelling);
    List<String> args = new ArrayList<>();
    for (String arg : plan.args()) {
      boolean shipsLocalFiles =
          !args.isEmpty() && args.get(args.size() - 1).matches("--?(files|archives|libjars|conf)");
      args.add(
          shipsLocalFiles
              ? arg
              : paths.convert(arg, plan.literals().contains(Integer.toString(args.size()))));
    }
    Map<String, String> properties = new LinkedHashMap<>(plan.properties());
    properties.replaceAll((name, value) -> paths.convert(value, plan.literals().contains(name)));
    return variant.calling(plan.mainClass(), args, properties);
  }

  /**
   * Rewrites one driver argument, replacing each local path that a job used with an HDFS path. The
   * argument may be a single path or a comma-separated list, optionally after a prefix such as
   * {@code -Dname=}.
   */
  private String convert(String text, boolean literal) {
    if (isAJobs(text, literal)) {
      return spelling.of(text);
    }
    int value = text.indexOf('=') + 1;
    return text.substring(0, value)
        + Stream.of(text.substring(value).split(",", -1))
            .map(word -> isAJobs(word, literal) ? spelling.of(word) : word)
            .collect(Collectors.joining(","));
  }

  /**
   * Returns whether a word in the driver's arguments is the path of a job's file or folder, or a
   * parent of such a path.
   *
   * @param literal whether the user wrote the word without a placeholder such as {@code {input}}.
   *     If so, only the exact path counts, because a parent folder may also contain local files.
   */
  private boolean isAJobs(String word, boolean literal) {
    try {
      Path path = Locations.root(word.replaceFirst("#[^/]*$", "")).normalize();
      if (literal) {
        return path.isAbsolute() && ofJobs.contains(path);
      }
      return (path.isAbsolute()
              || path.startsWith(RunFiles.INPUT)
              || path.startsWith(RunFiles.OUTPUT))
          && ofJobs.stream().anyMatch(job -> job.startsWith(path));
    } catch (InvalidPathException e) {
      return false;
    }
  }
}
