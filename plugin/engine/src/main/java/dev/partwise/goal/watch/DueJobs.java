package dev.partwise.goal.watch;

import dev.partwise.job.JobPlan;
import dev.partwise.job.Layout;
import dev.partwise.protocol.files.Locations;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Decides which jobs must run again after a file has changed, and in which order. */
final class DueJobs {
  private DueJobs() {}

  /** Returns the files and folders that a job reads, apart from other jobs' output. */
  static List<Path> placesOf(JobPlan plan, Layout layout) throws IOException {
    List<Path> places = new ArrayList<>(List.of(layout.samples(plan.id())));
    if (plan.input() instanceof JobPlan.Input.Sample sample) {
      // Watch the input folder too. A test case may share its job's input, which is outside
      // the test case's folder.
      places.add(sample.folder());
    }
    for (String text :
        Stream.concat(plan.args().stream(), plan.properties().values().stream()).toList()) {
      places.addAll(sideFiles(text, layout));
    }
    List<@Nullable String> locations = new ArrayList<>(plan.paths().values());
    locations.add(plan.input().location());
    for (String location : locations) {
      if (location != null && !Locations.isUri(location) && new File(location).isAbsolute()) {
        places.addAll(Locations.matches(location));
      }
    }
    places.removeIf(layout::touchesTarget);
    return places;
  }

  /**
   * Returns whether a job reads the given file. Files of the job's test cases do not count,
   * although they are inside the job's folder.
   *
   * @param places the result of {@link #placesOf} for this job
   */
  static boolean reads(JobPlan plan, List<Path> places, Layout layout, Path file) {
    Path own = layout.samples(plan.id());
    return places.stream()
        .anyMatch(
            place ->
                file.startsWith(place)
                    && !(place.equals(own) && file.startsWith(own.resolve("cases"))));
  }

  /**
   * Returns the given job ids plus the ids of all their downstream jobs.
   *
   * @param plans all jobs, each after the jobs whose output it reads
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

  /**
   * Reorders the jobs so that those which failed last time run first. The jobs whose output they
   * read are moved to the front with them.
   */
  static List<JobPlan> failedFirst(List<JobPlan> plans, Set<String> failed) {
    Set<String> first = new HashSet<>(failed);
    for (int i = plans.size() - 1; i >= 0; i--) {
      if (first.contains(plans.get(i).id())) {
        first.addAll(plans.get(i).readsFrom());
      }
    }
    return plans.stream().sorted(Comparator.comparing(plan -> !first.contains(plan.id()))).toList();
  }

  /**
   * Returns the project's files and folders that a driver argument names, so that they can be
   * watched. Folders outside {@code src} are skipped, because the job may write to them and so
   * trigger itself.
   */
  private static List<Path> sideFiles(String text, Layout layout) throws IOException {
    List<Path> places = new ArrayList<>();
    Matcher paths =
        Pattern.compile(Pattern.quote(layout.base().toString()) + "[/\\\\][^,#]+").matcher(text);
    while (paths.find()) {
      Path root = Locations.root(paths.group()).normalize();
      if (root.startsWith(layout.base().resolve("src"))) {
        places.add(root);
      } else if (!root.startsWith(layout.target())) {
        Locations.matches(paths.group()).stream()
            .filter(Files::isRegularFile)
            .map(Path::normalize)
            .forEach(places::add);
      }
    }
    return places;
  }
}
