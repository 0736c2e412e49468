package dev.partwise.it;

import dev.partwise.it.harness.Build;
import dev.partwise.it.harness.Orders;
import dev.partwise.it.harness.Project;
import dev.partwise.it.harness.Repository;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/**
 * The goals work on Maven 4. It runs offline, after a build on Maven 3, since it would otherwise
 * contact every repository that one of Hadoop's POMs names.
 */
@Tag("slow")
class Maven4IT {
  private static Build onMaven4(Project project, String... arguments) throws IOException {
    String[] offline =
        Stream.concat(Stream.of("--offline"), Stream.of(arguments)).toArray(String[]::new);
    return project.run(project.command(Path.of(System.getProperty("it.maven4Home")), offline));
  }

  @Test
  void aJobIsVerifiedAndComparedWithItsLastCommit() throws Exception {
    Project root = Repository.withOrders("on-maven-4");
    Project project = root.module("orders");
    new Orders(10, 1).write(project.path("src/test/hadoop/sum/input"), "100");
    // Under Maven 4, Hadoop brings no SLF4J binding and the plugin adds slf4j-simple. Download it
    // now for the offline build.
    project
        .mvn(
            "hadoop:record",
            "verify",
            "dependency:get",
            "-Dartifact=org.slf4j:slf4j-simple:1.7.36",
            "-Dhadoop.job=sum")
        .expectSuccess();
    new Repository(root.folder()).commit();

    Build verified =
        onMaven4(
            project,
            "verify",
            "-Dhadoop.job=sum",
            "-Dhadoop.rehearse",
            "-Dhadoop.conditions=packaged");
    verified.expectSuccess().job("sum").expectClean();

    project.edit(Orders.DISCOUNT, " > ", " >= ");
    onMaven4(project, "hadoop:compare", "-Dhadoop.job=sum")
        .job("sum")
        .expectFailure("versions-differ");
  }
}
