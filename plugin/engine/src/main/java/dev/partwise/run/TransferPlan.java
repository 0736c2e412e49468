package dev.partwise.run;

import dev.partwise.job.JobPlan;
import dev.partwise.protocol.Staged;
import dev.partwise.protocol.Transfers;
import dev.partwise.protocol.files.Locations;
import java.util.List;
import java.util.stream.Stream;

/** Decides what is copied between this machine and a cluster for one job. */
public final class TransferPlan {
  private TransferPlan() {}

  /**
   * Returns what to upload and download for one job.
   *
   * @param plans all plans of the build
   * @param contentNeeded whether the goal reads this job's output
   */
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
    // The output stays on the cluster if hadoop.output is a URI. It also stays if
    // hadoop.output is not set and the input is a URI. Any other output is downloaded, since
    // its folder on the cluster is temporary.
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
