package dev.partwise.worker.sandbox.guard;

import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.protocol.ObservedFault;
import dev.partwise.worker.hook.Reported;
import java.util.List;
import org.junit.jupiter.api.Test;

class RemotePathTest {
  @Test
  void anAddressAccountsOnlyForTheExceptionThatNamesIt() {
    ObservedFault fault = RemotePath.at("hdfs://nn/out");

    assertThat(Reported.only(List.of(fault)))
        .contains("FAILS remote-path", "hdfs://nn/out", "nothing was contacted", "arguments");
    assertThat(fault.caused(Reported.thrown("Refused: hdfs://nn/out"))).isTrue();
    assertThat(fault.caused(Reported.thrown("bad row"))).isFalse();
  }

  @Test
  void aDriveIsCalledOne() {
    assertThat(Reported.only(List.of(RemotePath.at("e:/site.txt"))))
        .contains("Windows drive", "arguments");
  }
}
