package dev.partwise.it.rehearse;

import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.it.harness.Project;
import java.io.IOException;
import org.junit.jupiter.api.Test;

/** Faults that only a cluster would show. */
class ClusterFaultsIT {
  @Test
  void aPlainRunPassesThemAll() throws IOException {
    Project project = Project.copyOf("rehearse", "rehearse-faults");
    assertThat(project.mvn("verify").expectSuccess().jobs()).hasSize(27);
  }
}
