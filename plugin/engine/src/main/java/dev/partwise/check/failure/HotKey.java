package dev.partwise.check.failure;

import dev.partwise.protocol.Finding;
import dev.partwise.protocol.JobProfile;
import dev.partwise.protocol.RecordSummary;
import dev.partwise.protocol.hook.Detects;
import dev.partwise.protocol.wording.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * Warns about key skew that {@code hadoop:profile} measured. A key is reported if it has more than
 * twice as many values as the average reducer receives.
 */
@Detects(id = "hot-key", rank = 900, localOnly = false)
final class HotKey implements Fault {
  /**
   * Skew is not reported for a job whose reducers receive fewer values than this in total. In so
   * small a job, skew costs no time and may be due to chance.
   */
  private static final long LARGE_INPUT = 10_000;

  @Override
  public List<Finding> find(ExaminedRun run) {
    List<Finding> findings = new ArrayList<>();
    for (JobProfile profile : run.outcome().observations(JobProfile.class)) {
      // Skip the job if one of its tasks failed. Some reducers have then not run, so their
      // counts of values are incomplete.
      if (profile.stop() == null && profile.values() >= LARGE_INPUT) {
        run.outcome().observations(RecordSummary.class).stream()
            .filter(summary -> summary.job() == profile.job())
            .flatMap(summary -> summary.largest().stream())
            .filter(key -> key.values() * profile.received().size() > 2 * profile.values())
            .forEach(key -> findings.add(warning(key, profile)));
      }
    }
    return findings;
  }

  private Finding warning(RecordSummary.Group key, JobProfile profile) {
    int reducers = profile.received().size();
    return Finding.warning(
        id(),
        String.format(
            Locale.ROOT,
            "The key \"%s\" has %s of %s values, which is %.1f times the fair share of one of the %s reducers. The whole job waits for the reducer that gets this key.",
            key.key(),
            Words.number(key.values()),
            Words.number(profile.values()),
            (double) key.values() * reducers / profile.values(),
            Words.number(reducers)),
        List.of(),
        "If the key stands for a missing value, filter it out in the mapper. Otherwise add a combiner, or split the key with a suffix and merge its parts in a second job.");
  }
}
