package dev.partwise.it.rehearse;

import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.it.harness.Build;
import dev.partwise.it.harness.JobReport;
import dev.partwise.it.harness.Project;
import java.io.IOException;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Checks that {@code mvn verify} passes a jar only if it works with {@code hadoop jar} on YARN.
 * {@code RealJarsIT} confirms the expected results on a real cluster.
 */
class ShippedIT {
  private static Build build;

  @BeforeAll
  static void verify() throws IOException {
    Project project = Project.copyOf("shipped", "shipped-verified");
    // The shade plugin moves the project's folder to that of its reduced POM.
    project.write("shaded/src/test/hadoop/sampled/input/words.txt", "fig\n");
    project.write("shaded/src/test/hadoop/sampled/expected/part-r-00000", "fig\t1\n");
    project.edit(
        "shaded/pom.xml",
        "<jobs>",
        "<jobs><sampled><mainClass>com.acme.WordCount</mainClass></sampled>");
    build = project.mvn("verify", "--fail-at-end");
  }

  @ParameterizedTest
  @MethodSource("dev.partwise.it.rehearse.ShippedJar#all")
  void aJobFailsOnlyIfItWouldOnACluster(ShippedJar shipped) {
    JobReport packaged = build.job(shipped.module() + ":" + shipped.job() + " [packaged]");
    if (shipped.works()) {
      build.job(shipped.module() + ":" + shipped.job()).expectClean();
      assertThat(packaged.text()).contains("after Hadoop's libraries");
    } else {
      packaged.expectFailure("packaged", shipped.cause());
    }
  }

  @Test
  void aStaticFieldIsNotBlamedOnTheJarAndMayBeAllowed() {
    build.job("shaded:static").expectFailure("isolation", "had stored in static fields");
    build.job("shaded:static-allowed").expectClean();
  }

  @Test
  void aRelocatedLibraryInARecordChangesNothingUnlessTheRecordsChange() throws IOException {
    Project project = Project.copyOf("relocated", "relocated-verified");
    assertThat(project.mvn("verify").expectSuccess().job("days [packaged]").text())
        .contains("after Hadoop's libraries");
    project
        .mvn("verify", "-Dhadoop.property.by-name=true")
        .job("days [packaged]")
        .expectFailure("packaged", "2024-03-");
  }

  @Test
  void theSamplesStayWhereThePomIs() {
    build.job("shaded:sampled").expectClean();
  }
}
