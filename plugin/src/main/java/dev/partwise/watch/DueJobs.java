package dev.partwise.watch;

import dev.partwise.model.JobPlan;
import dev.partwise.model.Layout;
import dev.partwise.model.Locations;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Decides which jobs a change outdates, and in which order they run. */
final class DueJobs {
  private DueJobs() {}

  /** Returns the files and folders that a job reads, apart from other jobs' output. */
  static List<Path> placesOf(JobPlan plan, Layout layout) throws IOException {
    List<Path> places = new ArrayList<>(List.of(layout.samples(plan.id())));
    List<@Nullable String> locations = new ArrayList<>(plan.paths().values());
    locations.add(plan.input().location());
    for (String location : locations) {
      if (location != null && !Locations.isUri(location) && new File(location).isAbsolute()) {
        places.addAll(
            new File(location).exists() ? List.of(Path.of(location)) : Locations.matches(location));
      }
    }
    places.removeIf(
        place -> place.startsWith(layout.target()) || layout.target().startsWith(place));
    return places;
  }

  /** Whether a file is among those places, or the job's arguments or properties name it. */
  static boolean reads(JobPlan plan, List<Path> places, Layout layout, Path file) {
    boolean ofACase = file.startsWith(layout.samples(plan.id()).resolve("cases"));
    String folder = String.valueOf(file.getParent());
    return (!ofACase && places.stream().anyMatch(file::startsWith))
        || Stream.concat(plan.args().stream(), plan.properties().values().stream())
            .anyMatch(text -> text.contains(file.toString()) || text.endsWith(folder));
  }

  /**
   * Returns those jobs and all that read their output. Sources come before readers in the plans.
   */
  static Set<String> withReaders(Set<String> ids, List<JobPlan> plans) {
    Set<String> all = new HashSet<>(ids);
    for (JobPlan plan : plans) {
      if (!Collections.disjoint(plan.readsFrom(), all)) {
        all.add(plan.id());
      }
    }
    return all;
  }

  /** Moves the jobs that have failed to the front, with those whose output they need. */
  static List<JobPlan> failedFirst(List<JobPlan> plans, Set<String> failed) {
    Set<String> first = new HashSet<>(failed);
    for (int i = plans.size() - 1; i >= 0; i--) {
      if (first.contains(plans.get(i).id())) {
        first.addAll(plans.get(i).readsFrom());
      }
    }
    return plans.stream().sorted(Comparator.comparing(plan -> !first.contains(plan.id()))).toList();
  }
}
