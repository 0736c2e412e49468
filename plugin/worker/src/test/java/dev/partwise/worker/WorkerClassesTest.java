package dev.partwise.worker;

import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.protocol.WorkerClasses;
import dev.partwise.worker.cluster.mini.MiniClusterMain;
import dev.partwise.worker.hook.jdk.JdkAgent;
import dev.partwise.worker.hook.speed.KeyPrefixes;
import dev.partwise.worker.output.FileTool;
import dev.partwise.worker.sandbox.guard.FileGuard;
import dev.partwise.worker.trace.TakenBranches;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A class that is renamed without its constant would only fail once a JVM is started. */
class WorkerClassesTest {
  @Test
  void eachNameIsThatOfAClass() {
    assertThat(
            List.of(
                WorkerClasses.MAIN,
                WorkerClasses.AGENT,
                WorkerClasses.MINI_CLUSTER_MAIN,
                WorkerClasses.FILE_TOOL,
                WorkerClasses.TAKEN_BRANCHES))
        .containsExactly(
            WorkerMain.class.getName(),
            JdkAgent.class.getName(),
            MiniClusterMain.class.getName(),
            FileTool.class.getName(),
            TakenBranches.class.getName());
  }

  @Test
  void theWorkerIsToldFromOtherCode() {
    assertThat(WorkerClasses.contains(WorkerMain.class.getName())).isTrue();
    assertThat(WorkerClasses.contains("dev.partwise.template.WordCountJob")).isFalse();
  }

  @Test
  void speedHooksAreToldFromOtherHooks() {
    assertThat(WorkerClasses.savesTime(KeyPrefixes.class.getName())).isTrue();
    assertThat(WorkerClasses.savesTime(FileGuard.class.getName())).isFalse();
  }
}
