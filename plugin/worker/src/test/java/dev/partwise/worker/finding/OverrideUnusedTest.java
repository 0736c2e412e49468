package dev.partwise.worker.finding;

import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.protocol.DriverEnd;
import dev.partwise.protocol.RunConditions;
import dev.partwise.protocol.RunRequest;
import dev.partwise.protocol.Thrown;
import dev.partwise.worker.hook.Contexts;
import dev.partwise.worker.hook.Reported;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OverrideUnusedTest {
  private static final DriverEnd RETURNED = new DriverEnd.Exited(0);

  private OverrideUnused overrides;

  @BeforeEach
  void overrideTheInput(@TempDir Path root) {
    RunRequest plain = Contexts.of(root, RunConditions.PLAIN).request();
    overrides =
        new OverrideUnused(
            new RunRequest(
                plain.program(),
                new RunRequest.Data("/data", true, "output", false, Map.of()),
                plain.places(),
                plain.checks(),
                plain.permissions(),
                plain.conditions(),
                true,
                null));
  }

  @Test
  void aDriverThatSucceedsWithoutItsInputIsAtFault() {
    assertThat(Reported.only(overrides.find(RETURNED, true)))
        .contains("FAILS override-unused", "hadoop.input is /data", "put {input} among");
  }

  @Test
  void soIsOneThatLooksForItsSampleInstead() {
    Thrown missing = Reported.thrown("Input path does not exist: input");

    assertThat(Reported.fault(overrides.find(new DriverEnd.Threw(missing), false)).caused(missing))
        .isTrue();
  }

  @Test
  void aDriverThatStoppedEarlyIsNotBlamed() {
    assertThat(overrides.find(new DriverEnd.Threw(Reported.thrown("bad option")), false)).isEmpty();
    assertThat(overrides.find(RETURNED, false)).isEmpty();
  }
}
