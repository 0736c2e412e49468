package dev.partwise.worker.finding.probe;

import dev.partwise.protocol.Clue;
import dev.partwise.protocol.Observation;
import dev.partwise.protocol.RecordObservation;
import dev.partwise.worker.driver.settings.JobSettings;
import dev.partwise.worker.finding.code.ClassFiles;
import dev.partwise.worker.finding.code.Loop;
import dev.partwise.worker.finding.code.MemberUse;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.apache.hadoop.mapred.JobConf;
import org.objectweb.asm.tree.MethodNode;

/** Holds a job's comparators against the keys that its reducers got. */
final class KeyProbes {
  private static final int MOST_CALLS = 64;

  /** The first key of a group. */
  private record Call(int reducer, ByteBuffer key) {}

  private final JobSamples job;
  private final JobConf conf;
  private final Keys keys;
  private final ClassFiles code;

  KeyProbes(JobSamples job, ClassFiles code) {
    this.job = job;
    this.conf = job.conf();
    this.keys = new Keys(conf);
    this.code = code;
  }

  /** Returns the first fault, since each would pass for the ones after it. */
  Optional<Observation> fault() throws IOException {
    Optional<Observation> found = brokenOrder();
    found = found.isPresent() ? found : neverEqual();
    return found.isPresent() ? found : splitGroup();
  }

  /** Keys that a grouping comparator merges are meant to be merged. */
  Optional<Observation> mergedKeys() throws IOException {
    List<List<ByteBuffer>> runs = new ArrayList<>();
    job.reduced().forEach(reducer -> runs.add(reducer.unbroken()));
    job.combined().forEach(combiner -> runs.add(combiner.givenKeys()));
    for (List<ByteBuffer> run :
        JobSettings.groupsValues(conf) ? List.<List<ByteBuffer>>of() : runs) {
      for (int i = 1; i < run.size(); i++) {
        if (!run.get(i - 1).equals(run.get(i)) && keys.sort(run.get(i - 1), run.get(i)) == 0) {
          Snapshot first = new Snapshot(keys.read(run.get(i - 1)));
          Snapshot second = new Snapshot(keys.read(run.get(i)));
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

  private Optional<Observation> brokenOrder() throws IOException {
    for (SortedKeys reducer : job.reduced()) {
      List<String> cycle = new ArrayList<>();
      for (ByteBuffer key : Cycles.find(reducer.all(), keys::sort)) {
        cycle.add(keys.show(key));
      }
      if (!cycle.isEmpty()) {
        return Optional.of(new RecordObservation.BrokenOrder(keys.sortName(), cycle));
      }
    }
    return Optional.empty();
  }

  private Optional<Observation> neverEqual() throws IOException {
    for (SortedKeys reducer : job.reduced()) {
      Set<ByteBuffer> seen = new HashSet<>();
      for (ByteBuffer key : reducer.all()) {
        if (!seen.add(key) && !keys.sameGroup(key, key)) {
          return writesForEachValue()
              ? Optional.empty()
              : Optional.of(
                  new RecordObservation.KeysNeverEqual(keys.groupingName(), keys.show(key)));
        }
      }
    }
    return Optional.empty();
  }

  /** Such a reducer writes the same however its values are grouped, as in a job that only sorts. */
  private boolean writesForEachValue() {
    boolean writes = false;
    for (MethodNode method : code.named(JobSettings.reducer(conf), "reduce")) {
      for (MemberUse use : MemberUse.in(method)) {
        if (use.calls("write") || use.calls("collect")) {
          if (Loop.around(use, method).isEmpty()) {
            return false;
          }
          writes = true;
        }
      }
    }
    return writes;
  }

  private Optional<Observation> splitGroup() throws IOException {
    boolean ownGrouping = JobSettings.groupsValues(conf);
    // A partitioner may spread a key on purpose, as for a replicated join.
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
          return Optional.of(
              new RecordObservation.GroupSplit(
                  keys.groupingName(),
                  ownGrouping,
                  keys.show(first.key()),
                  first.reducer(),
                  keys.show(second.key()),
                  second.reducer()));
        }
      }
    }
    return Optional.empty();
  }
}
