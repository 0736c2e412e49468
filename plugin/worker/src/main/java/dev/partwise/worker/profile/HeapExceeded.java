package dev.partwise.worker.profile;

import dev.partwise.protocol.Detail;
import dev.partwise.protocol.Finding;
import dev.partwise.protocol.JobProfile;
import dev.partwise.protocol.ObservedFault;
import dev.partwise.protocol.wording.Words;
import dev.partwise.worker.driver.settings.JobSettings;
import dev.partwise.worker.driver.settings.TaskJvm;
import dev.partwise.worker.finding.TaskHeap;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.jspecify.annotations.Nullable;

/** Reports a task that kept more memory alive than its heap on YARN has room for. */
final class HeapExceeded {
  private HeapExceeded() {}

  static List<ObservedFault> in(JobProfile profile, JobConf conf) {
    return Stream.of(
            faultOf(profile.mapMemory(), conf, true), faultOf(profile.reduceMemory(), conf, false))
        .flatMap(Optional::stream)
        .toList();
  }

  private static Optional<ObservedFault> faultOf(
      JobProfile.@Nullable Memory memory, JobConf conf, boolean isMap) {
    // TaskHeap itself reports a sort buffer that does not fit.
    if (memory == null || memory.heap() <= memory.sortBuffer() || memory.kept() <= memory.heap()) {
      return Optional.empty();
    }
    String what =
        "A %s task kept %s MB alive%s%s, but YARN would give it a heap of %s MB. On a cluster it runs out of memory."
            .formatted(
                isMap ? "map" : "reduce",
                Words.number(memory.kept()),
                memory.sortBuffer() == 0
                    ? ""
                    : ", including its sort buffer of " + memory.sortBuffer() + " MB",
                memory.key() == null
                    ? ""
                    : (isMap ? ", while its combiner was" : "") + " at the key " + memory.key(),
                Words.number(memory.heap()));
    String setting = new TaskJvm(conf, isMap).setting();
    String raise =
        conf.get(setting, "").contains("-Xmx")
            ? "-Xmx in " + setting
            : isMap ? MRJobConfig.MAP_MEMORY_MB : MRJobConfig.REDUCE_MEMORY_MB;
    String fix =
        (memory.key() == null
                ? "Keep less data in memory"
                : "Process the key's values one at a time instead of collecting them")
            + ", or raise "
            + raise
            + ". A larger input may need still more.";
    Detail code =
        new Detail.Text(
            isMap
                ? "in "
                    + (memory.key() == null ? JobSettings.mapper(conf) : JobSettings.combiner(conf))
                : "in " + JobSettings.reducer(conf));
    return Optional.of(
        new ObservedFault(Finding.failure(TaskHeap.ID, what, List.of(code), fix), what));
  }
}
