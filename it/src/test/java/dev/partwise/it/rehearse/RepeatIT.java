package dev.partwise.it.rehearse;

import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.it.harness.Build;
import dev.partwise.it.harness.Project;
import java.io.IOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class RepeatIT {
  @Test
  @Tag("slow")
  void thePrintedCommandRepeatsAFailureExactly() throws IOException {
    Project project = Project.copyOf("rehearse", "rehearse-repeat");
    // Other data, a property and a seed: the command must carry them all.
    Build first =
        project.mvn(
            "hadoop:rehearse",
            "-Dhadoop.job=splits-header",
            "-Dhadoop.input=data/sales",
            "-Dhadoop.property.mapreduce.job.reduces=2",
            "-Dhadoop.seed=7");
    String finding = first.job("splits-header [splits]").text();
    Matcher command = Pattern.compile("To repeat it: mvn (.*)").matcher(finding);
    assertThat(command.find()).as(finding).isTrue();

    Build again = project.mvn(command.group(1).split(" ")).expectFailure();

    assertThat(finding).contains("+ 1  bath→", "-Dhadoop.seed=7");
    assertThat(again.job("splits-header [splits]").text()).isEqualTo(finding);
    assertThat(Table.of(again).rows().get("splits-header")).containsOnlyKeys("isolation", "splits");
  }
}
