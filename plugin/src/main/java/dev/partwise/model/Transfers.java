package dev.partwise.model;

import dev.partwise.files.Locations;
import java.io.Serializable;
import java.util.List;
import java.util.stream.Stream;

/**
 * What is copied between this machine and a cluster for one job, besides its sample.
 *
 * @param uploads local paths and globs that the driver is given as {@link Staged} copies
 * @param fetchesOutput whether the output's content is brought here, and not only its listing
 */
public record Transfers(List<String> uploads, boolean fetchesOutput) implements Serializable {
  /** Takes all plans of the run, and whether the goal reads this one's output. */
  public static Transfers of(JobPlan plan, List<JobPlan> plans, boolean contentNeeded) {
    String input = plan.input().location();
    Stream<String> sources =
        plans.stream()
            .filter(other -> plan.readsFrom().contains(other.id()))
            .map(other -> other.output().location());
    List<String> uploads =
        Stream.concat(Stream.ofNullable(input), sources)
            .filter(location -> !Locations.isUri(location) && isGiven(plan, location))
            .distinct()
            .toList();
    // Data that lives on the cluster stays there. Any other output would be lost with its folder.
    boolean staysThere =
        plan.output().overridden()
            ? Locations.isUri(plan.output().location())
            : input != null && Locations.isUri(input);
    boolean isRead = plans.stream().anyMatch(other -> other.readsFrom().contains(plan.id()));
    return new Transfers(uploads, contentNeeded || isRead || !staysThere);
  }

  private static boolean isGiven(JobPlan plan, String location) {
    String staged = Staged.location(location);
    return Stream.concat(plan.args().stream(), plan.properties().values().stream())
        .anyMatch(text -> text.contains(staged));
  }
}
