package dev.partwise.protocol;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TraceEventTest {
  @Test
  void eventsOfAnyLengthComeBackFromAFileThatTakesSeveralReads(@TempDir Path folder)
      throws IOException {
    Random random = new Random(1);
    List<TraceEvent> written = new ArrayList<>();
    try (OutputStream out = Files.newOutputStream(folder.resolve("events"))) {
      for (int i = 0; i < 100; i++) {
        String text = "语".repeat(random.nextBoolean() ? 20_000 : random.nextInt(3));
        written.add(
            new TraceEvent(
                TraceEvent.Kind.values()[i % 6],
                i,
                random.nextLong(),
                1,
                2,
                3,
                4,
                text,
                text,
                text));
        out.write(written.get(i).toBytes());
      }
    }
    List<TraceEvent> read = new ArrayList<>();

    TraceEvent.readAll(folder.resolve("events"), read::add);

    assertThat(read).isEqualTo(written);
  }
}
