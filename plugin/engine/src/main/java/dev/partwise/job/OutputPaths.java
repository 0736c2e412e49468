package dev.partwise.job;

import dev.partwise.protocol.Observation;
import dev.partwise.protocol.Outcome;
import dev.partwise.protocol.OutputFile;
import dev.partwise.protocol.files.Glob;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;

/**
 * Applies a job's {@code <ignore>} and {@code <pathMasks>} settings. They exclude some output files
 * from the checks, and hide the parts of file names that vary from run to run.
 *
 * @param masks patterns for the parts of a path that vary
 */
public record OutputPaths(List<Glob> ignored, List<Pattern> masks) {
  public static final OutputPaths ALL = new OutputPaths(List.of(), List.of());

  private static final String MASKED = "MASKED";
  private static final String TWIN = " #";

  /** Whether a file is ignored, either by its own name or because it is in an ignored folder. */
  public boolean ignores(String name) {
    int slash = name.lastIndexOf('/');
    return ignored.stream().anyMatch(glob -> glob.matches(name))
        || (slash > 0 && ignores(name.substring(0, slash)));
  }

  public String masked(String name) {
    String masked = name;
    for (Pattern mask : masks) {
      masked = mask.matcher(masked).replaceAll(match -> match.group().isEmpty() ? "" : MASKED);
    }
    return masked;
  }

  /**
   * Returns a file name without its numbering suffix, such as {@code #2}. That suffix is added when
   * {@code <pathMasks>} makes the names of two files equal.
   */
  public static String sharedName(String name) {
    return name.contains(MASKED) ? name.replaceFirst(TWIN + "\\d+$", "") : name;
  }

  /**
   * Returns the outcome as the checks should see it: without the ignored files, and with masked
   * file names.
   */
  public Outcome applyTo(Outcome run) {
    if (ignored.isEmpty() && masks.isEmpty()) {
      return run;
    }
    SortedMap<String, OutputFile> files = new TreeMap<>();
    Map<String, String> realNames = new HashMap<>();
    List<Observation> seen = new ArrayList<>(run.observations());
    for (OutputFile file : run.files()) {
      String name = masked(file.name());
      if (!ignores(file.name()) && !ignores(name)) {
        String other = realNames.putIfAbsent(name, file.name());
        if (other != null) {
          seen.add(new Observation.MaskedAlike(other, file.name(), name));
          name += TWIN + files.size();
        }
        files.put(name, new OutputFile(name, file.bytes(), file.content(), file.task()));
      }
    }
    if (files.isEmpty() && !run.files().isEmpty()) {
      seen.add(new Observation.AllIgnored());
    }
    return new Outcome(
        run.time(),
        run.end(),
        run.jobs(),
        seen,
        run.printed(),
        List.copyOf(files.values()),
        run.observed());
  }
}
