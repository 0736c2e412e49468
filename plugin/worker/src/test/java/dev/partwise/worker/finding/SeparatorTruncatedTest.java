package dev.partwise.worker.finding;

import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.protocol.Observation;
import dev.partwise.protocol.RunConditions;
import dev.partwise.worker.hook.Contexts;
import dev.partwise.worker.hook.Reported;
import dev.partwise.worker.hook.RunContext;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SeparatorTruncatedTest {
  @TempDir private Path root;

  @Test
  void aSeparatorOfOneByteIsSound() throws IOException {
    assertThat(seen(",")).isEmpty();
  }

  @Test
  void aCharacterOfSeveralBytesFails() throws IOException {
    assertThat(Reported.only(seen("，"))).contains("FAILS separator-truncated", "0x0C");
  }

  @Test
  void severalCharactersWarn() throws IOException {
    assertThat(Reported.only(seen("::"))).contains("WARNS", "first \":\"");
    assertThat(Reported.only(seen("\\t"))).contains("A tab is the default");
  }

  private List<Observation> seen(String separator) throws IOException {
    RunContext run = Contexts.started(root, RunConditions.PLAIN);
    SeparatorTruncated.charAt(separator, 0);
    return run.observations().all();
  }
}
