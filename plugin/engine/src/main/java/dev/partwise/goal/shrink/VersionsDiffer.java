package dev.partwise.goal.shrink;

import dev.partwise.check.CounterChanges;
import dev.partwise.check.Verdict;
import dev.partwise.check.compare.OutputComparison;
import dev.partwise.check.compare.text.ScannedFile;
import dev.partwise.goal.compare.OtherVersion;
import dev.partwise.job.ConfigurationException;
import dev.partwise.protocol.Detail;
import dev.partwise.protocol.InputHints;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Two versions differ, and in the same way: in their records, only in their files or their order,
 * or by one's failure.
 */
record VersionsDiffer(OtherVersion other, String name, List<String> way, @Override InputHints hints)
    implements ShrinkCriterion {
  static ShrinkCriterion of(OtherVersion other, String name, Verdict here) throws IOException {
    Optional<String> sources = other.otherSources(here.plan());
    if (sources.isPresent()) {
      throw new ConfigurationException(sources.get());
    }
    Verdict there = other.run(here);
    Optional<String> obstacle = other.obstacle(there);
    if (obstacle.isPresent()) {
      throw new ConfigurationException(obstacle.get());
    }
    List<String> way = wayOf(other, there, here);
    if (way.isEmpty()) {
      throw new ConfigurationException(
          "The job "
              + (OtherVersion.hasOutput(here) ? "does the same" : "fails just")
              + " as in "
              + name
              + " on this input, so there is nothing to keep."
              + (here.plan().readsFrom().isEmpty()
                  ? ""
                  : " Both read what this build's "
                      + String.join(" and ", here.plan().readsFrom())
                      + " wrote."));
    }
    Verdict broken = OtherVersion.hasOutput(here) ? there : here;
    InputHints hints =
        OtherVersion.hasOutput(broken)
            ? new InputHints(
                List.of(), Detail.firstKey(other.compare(there, here).details()).stream().toList())
            : new SameFailure(broken).hints();
    return new VersionsDiffer(other, name, way, hints);
  }

  @Override
  public String describe() {
    return "on which the job differs from " + name;
  }

  @Override
  public String goal() {
    return "compare";
  }

  @Override
  public boolean isShownBy(Verdict part) throws IOException {
    return wayOf(other, other.run(part), part).equals(way);
  }

  /** Returns nothing if they do not differ. */
  private static List<String> wayOf(OtherVersion other, Verdict there, Verdict here)
      throws IOException {
    if (OtherVersion.hasOutput(here) != OtherVersion.hasOutput(there)) {
      List<String> way =
          new ArrayList<>(SameFailure.signature(OtherVersion.hasOutput(here) ? there : here));
      way.add(OtherVersion.hasOutput(here) ? "there" : "here");
      return way;
    }
    if (!OtherVersion.hasOutput(here)) {
      // Lines of code move between versions.
      List<String> errors =
          Stream.of(there, here)
              .map(
                  run ->
                      run.outcome().errors().stream()
                          .map(error -> error.root().toString())
                          .toList()
                          .toString())
              .toList();
      return errors.get(0).equals(errors.get(1)) ? List.of() : errors;
    }
    OutputComparison sides = other.compare(there, here);
    if (sides.differ()) {
      return List.of(
          sides.keyChanges().map(keys -> keys.none() ? "places" : "records").orElse("forms"));
    }
    boolean onlyCounts =
        here.output().stream().allMatch(ScannedFile::isEmpty)
            && CounterChanges.of("", there.outcome(), here.outcome()).isPresent();
    return onlyCounts ? List.of("counters") : List.of();
  }
}
