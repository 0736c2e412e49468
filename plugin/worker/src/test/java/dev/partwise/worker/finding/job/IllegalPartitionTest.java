package dev.partwise.worker.finding.job;

import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.protocol.ObservedFault;
import dev.partwise.worker.hook.Reported;
import java.util.List;
import org.apache.hadoop.io.Text;
import org.junit.jupiter.api.Test;

class IllegalPartitionTest {
  @Test
  void theFixDependsOnWhichEndTheIndexIsPast() {
    assertThat(Reported.only(List.of(returning(4))))
        .contains("FAILS illegal-partition", "returned 4", "\"k\"", "3 reducers", "Tasks(5)");
    assertThat(Reported.only(List.of(returning(-2)))).contains("floorMod");
  }

  @Test
  void itAccountsForHadoopsOwnExceptionOnly() {
    assertThat(returning(4).caused(Reported.thrown("Illegal partition for k (4)"))).isTrue();
    assertThat(returning(4).caused(Reported.thrown("bad row"))).isFalse();
  }

  private ObservedFault returning(int partition) {
    return IllegalPartition.of(this, new Text("k"), partition, 3);
  }
}
