package dev.partwise.rehearse;

import dev.partwise.check.compare.Group;
import dev.partwise.check.text.ScannedFile;
import dev.partwise.check.text.Source;
import dev.partwise.check.text.TextFile;
import dev.partwise.job.JobPlan;
import dev.partwise.job.Outcome;
import dev.partwise.job.SubmittedJob;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** Pairs the files of two runs, so that it does not matter which task wrote a line. */
final class FileGroups {
  private static final Pattern TASK_NUMBER =
      Pattern.compile("(?<=[-_][mr][-_]|(^|/)part-)\\d{5,}|(?<=-)\\d{5,}(?=(\\.[^/]*)?$)");
  private static final Pattern ATTEMPT_NUMBER = Pattern.compile("(_[mr]_\\d{6,})_\\d+");
  private static final Pattern OF_A_MAP_TASK = Pattern.compile("[-_]m[-_]\\d{5}");
  private static final Pattern DIGITS_IN_NAME = Pattern.compile("\\d+(?=[^/]*$)");

  private final List<String> placedFolders = new ArrayList<>();

  /** Takes the plain run, and whether to forget where its own partitioners put the keys. */
  FileGroups(Outcome plain, boolean anyPlace) {
    for (SubmittedJob job : plain.jobs()) {
      if (!anyPlace && job.partitioner() != null && job.reducers() > 1 && job.folder() != null) {
        placedFolders.add(job.folder().path() + "/");
      }
    }
  }

  List<Group> pair(List<ScannedFile> plain, List<ScannedFile> other) {
    SortedMap<String, List<Source>> expected = byName(plain);
    SortedMap<String, List<Source>> actual = byName(other);
    Set<String> names = new TreeSet<>(expected.keySet());
    names.addAll(actual.keySet());

    // Where only a number sets a new file apart, it is a task's, in a naming scheme of the job's
    // own.
    Set<String> renumbered = new HashSet<>();
    for (String name : names) {
      if (!(expected.containsKey(name) && actual.containsKey(name))
          && !isPlaced(name)
          && !name.contains("*")) {
        renumbered.add(withoutDigits(name));
      }
    }
    Map<String, Group> groups = new LinkedHashMap<>();
    for (String name : names) {
      Group group =
          groups.computeIfAbsent(
              renumbered.contains(withoutDigits(name)) ? withoutDigits(name) : name,
              shown -> new Group(shown, new ArrayList<>(), new ArrayList<>(), false));
      group.expected().addAll(expected.getOrDefault(name, List.of()));
      group.actual().addAll(actual.getOrDefault(name, List.of()));
    }
    return List.copyOf(groups.values());
  }

  private SortedMap<String, List<Source>> byName(List<ScannedFile> files) {
    SortedMap<String, List<Source>> sources = new TreeMap<>();
    for (ScannedFile file : files) {
      TextFile text = file.text();
      if (text != null && text.lines() > 0) {
        String name = ATTEMPT_NUMBER.matcher(file.name()).replaceAll("$1_*");
        name = isPlaced(name) ? name : TASK_NUMBER.matcher(name).replaceAll("*");
        sources.computeIfAbsent(name, unused -> new ArrayList<>()).add(Source.exact(text));
      }
    }
    return sources;
  }

  private boolean isPlaced(String name) {
    String path = JobPlan.OUTPUT + "/" + name;
    return !OF_A_MAP_TASK.matcher(name).find() && placedFolders.stream().anyMatch(path::startsWith);
  }

  private static String withoutDigits(String name) {
    return DIGITS_IN_NAME.matcher(name).replaceAll("*");
  }
}
