package dev.partwise.worker.finding.probe;

import dev.partwise.protocol.Detail;
import dev.partwise.protocol.Finding;
import dev.partwise.protocol.Observation;
import dev.partwise.protocol.ObservedFault;
import dev.partwise.protocol.hook.Detects;
import dev.partwise.worker.driver.settings.JobSettings;
import dev.partwise.worker.finding.code.ClassFiles;
import dev.partwise.worker.finding.code.Loop;
import dev.partwise.worker.finding.code.MemberUse;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.apache.hadoop.mapred.JobConf;
import org.objectweb.asm.tree.MethodNode;

/** Detects a comparator that does not return 0 for equal keys, so that they are never grouped. */
@Detects(id = KeysNeverEqual.ID, rank = 340)
final class KeysNeverEqual {
  static final String ID = "keys-never-equal";

  private KeysNeverEqual() {}

  static Optional<Observation> find(JobSamples job, ClassFiles code) throws IOException {
    Keys keys = new Keys(job.conf());
    for (SortedKeys reducer : job.reduced()) {
      Set<ByteBuffer> seen = new HashSet<>();
      for (ByteBuffer key : reducer.all()) {
        if (!seen.add(key) && !keys.sameGroup(key, key)) {
          return writesForEachValue(job.conf(), code)
              ? Optional.empty()
              : Optional.of(fault(keys.groupingName(), keys.show(key)));
        }
      }
    }
    return Optional.empty();
  }

  private static ObservedFault fault(String comparator, String key) {
    return new ObservedFault(
        Finding.warning(
            ID,
            comparator
                + " does not return 0 for equal keys, so reduce was called separately for each of them.",
            List.of(new Detail.Line("repeated key", key)),
            "Return 0 when all fields are equal, as Long.compare does."),
        comparator);
  }

  /**
   * Whether {@code reduce} writes only inside a loop. Such a reducer, as in a job that only sorts,
   * writes the same records however its values are grouped.
   */
  private static boolean writesForEachValue(JobConf conf, ClassFiles code) {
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
}
