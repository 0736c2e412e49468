package dev.partwise.it;

import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.it.harness.Build;
import dev.partwise.it.harness.Project;
import dev.partwise.it.harness.Trees;
import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Checks that a secret reaches the job, but appears neither on the console nor in the reports. */
class SecretsIT {
  @Test
  void secretsStayOutOfTheConsoleTheXmlAndThePage() throws IOException {
    Project project = Project.copyOf("rehearse", "secrets");
    project.write(
        "src/main/java/Prints.java",
        "public class Prints { public static void main(String[] args) { System.out.println(\"using \" + args[0] + args[2]); } }");
    project.edit(
        "pom.xml",
        "<jobs>",
        "<jobs><idle><mainClass>Prints</mainClass><args><arg>${env.DB_PASSWORD}</arg><arg>${env.BRANCH}</arg>"
            + "<arg>jdbc:mysql://db/shop?user=scott&amp;password=tiger99</arg><arg>--password</arg><arg>lion77</arg><arg>${sort.key}</arg></args></idle>");
    ProcessBuilder command =
        project.command(
            "hadoop:rehearse",
            "-Dhadoop.job=splits-header,idle",
            "-Dhadoop.conditions=splits",
            "-Dsort.key=header",
            "-Dhadoop.property.fs.s3a.secret.key=wJalr/K7MDENG",
            "-Dhadoop.property.mapreduce.jdbc.password=it's<mine>",
            "-Dhadoop.property.shop.region=north");
    command.environment().putAll(Map.of("DB_PASSWORD", "hunter2", "BRANCH", "b4711"));

    Build build = project.run(command).expectFailure();

    build
        .job("idle")
        .expectFailure("no-job", "arguments: ${env.DB_PASSWORD} ${env.BRANCH} jdbc:mysql:");
    assertThat(build.log())
        .contains("fs.s3a.secret.key=REDACTED", "shop.region=north", "-Dhadoop.job=splits-header");
    assertThat(project.read("target/hadoop/idle/job.log")).contains("using hunter2");
    assertThat(build.log() + Trees.read(project.path("target/hadoop-reports")).values())
        .doesNotContain("K7MDENG", "mine", "hunter2", "b4711", "tiger99", "lion77");
  }
}
