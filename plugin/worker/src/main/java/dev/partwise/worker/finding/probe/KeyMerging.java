package dev.partwise.worker.finding.probe;

import dev.partwise.protocol.Clue;
import dev.partwise.protocol.Observation;
import dev.partwise.worker.driver.settings.JobSettings;
import dev.partwise.worker.output.DisplayText;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.mapred.JobConf;

/**
 * Finds two different keys that the sort comparator treats as equal. Such keys may explain why a
 * job's output changes when it is rerun under simulated cluster conditions.
 */
final class KeyMerging {
  private final JobSamples job;
  private final JobConf conf;
  private final Keys keys;

  KeyMerging(JobSamples job) {
    this.job = job;
    this.conf = job.conf();
    this.keys = new Keys(conf);
  }

  /**
   * Returns the first two different keys that the sort comparator treats as equal. Jobs with a
   * grouping comparator are skipped, because they merge keys on purpose.
   */
  Optional<Observation> find() throws IOException {
    List<List<ByteBuffer>> runs = new ArrayList<>();
    job.reduced().forEach(reducer -> runs.add(reducer.unbroken()));
    job.combined().forEach(combiner -> runs.add(combiner.givenKeys()));
    for (List<ByteBuffer> run :
        JobSettings.groupsValues(conf) ? List.<List<ByteBuffer>>of() : runs) {
      for (int i = 1; i < run.size(); i++) {
        if (!run.get(i - 1).equals(run.get(i)) && keys.sort(run.get(i - 1), run.get(i)) == 0) {
          DisplayText first = new DisplayText(keys.read(run.get(i - 1)));
          DisplayText second = new DisplayText(keys.read(run.get(i)));
          return Optional.of(
              new Clue.MergedKeys(
                  keys.sortName(),
                  first.fieldsUnlike(second),
                  first.toString(),
                  second.toString()));
        }
      }
    }
    return Optional.empty();
  }
}
