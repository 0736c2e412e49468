package dev.partwise.worker.driver;

import dev.partwise.protocol.Observation;
import dev.partwise.protocol.SubmittedJob;
import dev.partwise.worker.driver.classloading.JobClasses;
import dev.partwise.worker.driver.classloading.MethodCode;
import dev.partwise.worker.finding.code.MemberUse;
import java.util.List;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Finds the project's partitioners that ignore the number of reducers, and so only work with one
 * particular number.
 */
final class Partitioners {
  /**
   * The local variable slot of {@code numPartitions}, which follows {@code this}, the key and the
   * value.
   */
  private static final int COUNT_SLOT = 3;

  private Partitioners() {}

  static List<Observation.FixedPartitioner> fixedIn(List<SubmittedJob> jobs, ClassLoader loader) {
    return jobs.stream()
        .filter(job -> job.reducers() < 2)
        .flatMap(job -> Stream.ofNullable(job.partitioner()))
        .filter(JobClasses::isInProject)
        .filter(
            type -> {
              List<MethodNode> own = MethodCode.of(loader).ownNamed(type, "getPartition");
              return !own.isEmpty() && own.stream().noneMatch(Partitioners::usesTheCount);
            })
        .map(Observation.FixedPartitioner::new)
        .toList();
  }

  /**
   * Returns whether the method computes with {@code numPartitions}. Merely comparing it, as with 0
   * or 1, does not count.
   */
  private static boolean usesTheCount(MethodNode method) {
    return Stream.of(method.instructions.toArray())
        .anyMatch(
            node ->
                node instanceof VarInsnNode load
                    && load.getOpcode() == Opcodes.ILOAD
                    && load.var == COUNT_SLOT
                    && !MemberUse.isTested(load));
  }
}
