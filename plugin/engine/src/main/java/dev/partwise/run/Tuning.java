package dev.partwise.run;

import dev.partwise.job.WorkerSetup;
import dev.partwise.protocol.files.Jdk;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Chooses JVM options that suit the size of a job's input. An option is omitted if the user has set
 * a related option.
 */
final class Tuning {
  /**
   * Matches the user's heap and collector options. Any of them disables all heap tuning, because a
   * heap that was sized for the default collector may be too small for another.
   */
  private static final String HEAP =
      "-XX:[+-](Use\\w+GC|AggressiveHeap)|-Xm[nsx].*|-XX:\\w*(RAM|Heap|New)\\w*=.*";

  private static final String COMPILER = "-XX:[+-]?Tiered.*|-Xint|-Xcomp";

  private static final String INLINING = "-XX:[+-]?\\w*Inline.*";

  /** The last JDK that has biased locking. */
  private static final int BIASED_LOCKING_JDK = 17;

  private final WorkerSetup setup;
  private final List<String> options = new ArrayList<>();

  private Tuning(WorkerSetup setup) {
    this.setup = setup;
  }

  static List<String> of(WorkerSetup setup, Workload workload) throws IOException {
    Tuning tuning = new Tuning(setup);
    if (workload == Workload.SAMPLE) {
      tuning.add("-XX:-UsePerfData", "-XX:.UsePerfData");
      tuning.add("-XX:TieredStopAtLevel=1", COMPILER);
      tuning.add("-XX:+UseSerialGC", HEAP);
      // Fix the size of the young generation, which would otherwise grow with every job.
      tuning.add("-Xmn48m", HEAP);
      tuning.add("-XX:MetaspaceSize=64m", "-XX:\\w*Metaspace.*");
    } else {
      tuning.add("-XX:+UseParallelGC", HEAP);
      // Fix the size of the young generation, which would otherwise take a third of the maximum
      // heap.
      tuning.add("-Xmn64m", HEAP);
      // Limit inlining. With few cores, the optimizing compiler would take a third of all CPU time.
      tuning.add("-XX:FreqInlineSize=80", INLINING);
      tuning.add("-XX:InlineSmallCode=800", INLINING);
      if (Jdk.version(setup.javaHome()) == BIASED_LOCKING_JDK) {
        // Hadoop takes several uncontended locks for each record, which biased locking makes
        // cheaper.
        tuning.add("-XX:+UseBiasedLocking", "-XX:.UseBiasedLocking");
      }
    }
    if (workload == Workload.PROFILE) {
      tuning.addProfileOptions();
    }
    return tuning.options;
  }

  private void addProfileOptions() {
    // Keep all stack traces. By default, the JIT compiler omits the stack trace of an
    // exception that is thrown often.
    add("-XX:-OmitStackTraceInFastThrow", "-XX:.OmitStackTraceInFastThrow");
    // Without the next two options, Flight Recorder attributes time to the nearest safepoint
    // instead of the line that was running.
    options.add("-XX:+UnlockDiagnosticVMOptions");
    add("-XX:+DebugNonSafepoints", "-XX:.DebugNonSafepoints");
    // Record deep stacks. Matching a regular expression can add hundreds of frames, which
    // would push the project's own frame out of the recorded stack.
    add("-XX:FlightRecorderOptions:stackdepth=512", "-XX:FlightRecorderOptions.*");
    // Clear soft references as early as possible. A cache of soft references shrinks to fit
    // any heap, so it must not count towards the memory that a task needs.
    add("-XX:SoftRefLRUPolicyMSPerMB=0", "-XX:SoftRefLRUPolicyMSPerMB=.*");
  }

  private void add(String option, String subject) {
    // If the user passes a file of options, add nothing, since the file could set any option.
    Pattern usersSay = Pattern.compile(subject + "|@.*|-XX:(VMOptionsFile|Flags)=.*");
    if (setup.usersOptions().stream().noneMatch(usersSay.asMatchPredicate())) {
      options.add(option);
    }
  }
}
