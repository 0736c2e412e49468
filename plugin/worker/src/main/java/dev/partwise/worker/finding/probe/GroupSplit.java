package dev.partwise.worker.finding.probe;

import dev.partwise.protocol.Detail;
import dev.partwise.protocol.Finding;
import dev.partwise.protocol.Observation;
import dev.partwise.protocol.ObservedFault;
import dev.partwise.protocol.hook.Detects;
import dev.partwise.worker.driver.settings.JobSettings;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.mapred.JobConf;

/** Detects keys that belong to one group but reach different calls of {@code reduce}. */
@Detects(id = GroupSplit.ID, rank = 350)
final class GroupSplit {
  static final String ID = "group-split";

  private static final int MOST_CALLS = 64;

  /** One call of the reduce method: the number of the reducer, and the first key of the group. */
  private record Call(int reducer, ByteBuffer key) {}

  private final JobSamples job;
  private final JobConf conf;
  private final Keys keys;

  GroupSplit(JobSamples job) {
    this.job = job;
    this.conf = job.conf();
    this.keys = new Keys(conf);
  }

  Optional<Observation> find() throws IOException {
    boolean ownGrouping = JobSettings.groupsValues(conf);
    // A custom partitioner may send one key to several reducers on purpose, as in a replicated
    // join.
    if (!ownGrouping && (job.reduced().size() < 2 || JobSettings.customPartitioner(conf) != null)) {
      return Optional.empty();
    }
    List<Call> calls = new ArrayList<>();
    for (SortedKeys reducer : job.reduced()) {
      int limit = calls.size() + MOST_CALLS / job.reduced().size();
      List<ByteBuffer> run = reducer.unbroken();
      for (int i = 0; i < run.size() && calls.size() < limit; i++) {
        if (i == 0 || !keys.sameGroup(run.get(i - 1), run.get(i))) {
          calls.add(new Call(reducer.reducer(), run.get(i)));
        }
      }
    }
    return allEqual(calls) ? Optional.empty() : twoOfAGroup(calls, ownGrouping);
  }

  private boolean allEqual(List<Call> calls) throws IOException {
    for (Call call : calls) {
      if (!keys.sameGroup(calls.get(0).key(), call.key())) {
        return false;
      }
    }
    return true;
  }

  private Optional<Observation> twoOfAGroup(List<Call> calls, boolean ownGrouping)
      throws IOException {
    for (int i = 0; i < calls.size(); i++) {
      Call first = calls.get(i);
      for (Call second : calls.subList(i + 1, calls.size())) {
        if (keys.sameGroup(first.key(), second.key())
            && keys.sameGroup(second.key(), first.key())) {
          return Optional.of(fault(first, second, ownGrouping));
        }
      }
    }
    return Optional.empty();
  }

  private ObservedFault fault(Call first, Call second, boolean ownGrouping) throws IOException {
    String fix;
    if (first.reducer() == second.reducer()) {
      fix =
          "Hadoop groups only keys that are next to each other in the sort order. Sort by the grouping fields first, and then by the other fields.";
    } else if (ownGrouping) {
      fix = "Set a partitioner that uses only the fields by which the keys are grouped.";
    } else {
      fix =
          "Give the key class a hashCode that uses only the fields that it compares. Do not use the hashCode of an enum or an array, which is not stable.";
    }
    return new ObservedFault(
        Finding.warning(
            ID,
            keys.groupingName()
                + " treats these keys as equal, but they reached different calls of reduce.",
            List.of(shown(first), shown(second)),
            fix),
        keys.groupingName());
  }

  private Detail shown(Call call) throws IOException {
    return new Detail.Line("reduce " + call.reducer(), keys.show(call.key()));
  }
}
