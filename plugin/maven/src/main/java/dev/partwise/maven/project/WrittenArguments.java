package dev.partwise.maven.project;

import static java.util.Objects.requireNonNullElse;

import dev.partwise.job.JobPlan;
import dev.partwise.job.Variant;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.codehaus.plexus.util.xml.Xpp3Dom;

/**
 * Finds a job's arguments as written in the POM. Reports show an expression such as {@code
 * ${db.password}} instead of its value, which may be a secret.
 */
record WrittenArguments(List<Xpp3Dom> configurations) {
  /**
   * Returns a copy of the job's plan for which reports show each argument as it is written in the
   * POM, with any {@code ${...}} expression unresolved.
   */
  JobPlan addTo(JobPlan plan) {
    List<String> owners = List.of(plan.id().split("/"));
    return configurations.stream()
        .flatMap(RawConfiguration::withDescendants)
        .filter(element -> owners.contains(element.getName()) && element.getChild("args") != null)
        .map(
            owner ->
                Stream.of(owner.getChild("args").getChildren())
                    .map(arg -> requireNonNullElse(arg.getValue(), ""))
                    .toList())
        .filter(written -> fits(written, plan.args()))
        .findFirst()
        .map(
            written ->
                Variant.of(plan)
                    .showing(
                        IntStream.range(0, written.size())
                            .mapToObj(
                                i ->
                                    written.get(i).contains("${")
                                        ? written.get(i)
                                        : plan.args().get(i))
                            .toList())
                    .plan())
        .orElse(plan);
  }

  /**
   * Returns whether the written arguments are those that the job really gets. A profile, a test
   * case or {@code hadoop.args} may have replaced them.
   */
  private static boolean fits(List<String> written, List<String> args) {
    return written.size() == args.size()
        && IntStream.range(0, args.size())
            .allMatch(i -> written.get(i).contains("{") || written.get(i).equals(args.get(i)));
  }
}
