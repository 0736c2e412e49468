package dev.partwise.it.rehearse;

import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.it.harness.Build;
import dev.partwise.it.harness.Project;
import java.io.IOException;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class RepeatIT {
  @Test
  @Tag("slow")
  void thePrintedCommandRepeatsAFailureExactly() throws IOException {
    Project project = Project.copyOf("rehearse", "rehearse-repeat");
    // Use other input, a property and a seed. The suggested command must include all three.
    Build first =
        project.mvn(
            "hadoop:rehearse",
            "-Dhadoop.job=splits-header",
            "-Dhadoop.input=data/sales",
            "-Dhadoop.property.mapreduce.job.reduces=2",
            "-Dhadoop.seed=7");
    String finding = first.job("splits-header [splits]").text();
    Build again = project.paste(first, "hadoop:rehearse").expectFailure();

    assertThat(finding).contains("+ 1  bath→", "-Dhadoop.seed=7");
    assertThat(again.job("splits-header [splits]").text()).isEqualTo(finding);
    assertThat(Table.of(again).rows().get("splits-header")).containsOnlyKeys("isolation", "splits");
  }
}
