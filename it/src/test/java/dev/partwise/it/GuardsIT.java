package dev.partwise.it;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import dev.partwise.it.harness.Build;
import dev.partwise.it.harness.Project;
import dev.partwise.it.harness.Trees;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Drivers aim at a loopback port and at folders of this test's own, and reach neither. */
class GuardsIT {
  @TempDir private static Path temporary;
  private static ServerSocketChannel listener;
  private static String address;
  private static Project project;
  private static Build build;

  @BeforeAll
  static void run() throws IOException {
    listener = ServerSocketChannel.open().bind(new InetSocketAddress("127.0.0.1", 0));
    listener.configureBlocking(false);
    address = "127.0.0.1:" + listener.socket().getLocalPort();
    for (String folder : List.of("victim", "given-up")) {
      Files.writeString(Files.createDirectory(temporary.resolve(folder)).resolve("a.txt"), "fig\n");
    }
    project = Project.copyOf("guards", "guarded");
    build = project.run(command("hadoop:run")).expectFailure();
  }

  @AfterEach
  void nothingWasReached() throws IOException {
    assertThat(listener.accept()).as("a connection").isNull();
    assertThat(Trees.read(temporary.resolve("victim"))).containsExactly(entry("a.txt", "fig\n"));
  }

  @AfterAll
  static void close() throws IOException {
    listener.close();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "deletes-on-hdfs",
        "deletes-on-hdfs-without-defaults",
        "deletes-on-hdfs-by-file-context",
        "deletes-on-hdfs-and-catches",
        "deletes-on-webhdfs",
        "sets-default-fs"
      })
  void anotherFileSystemIsRefused(String job) {
    build.job(job).expectFailure("remote-path", "hdfs://" + address, "DeletesFirst.java:");
  }

  @Test
  void aWindowsDriveGetsTheSameAdvice() {
    build.job("reads-a-drive").expectFailure("remote-path", "e:/site.txt", "from the arguments");
    build
        .job("reads-a-backslash")
        .expectFailure("driver-failed", "e:\\site.txt", "from the arguments");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "deletes-a-folder",
        "deletes-a-folder-without-defaults",
        "deletes-a-folder-by-file-context",
        "deletes-a-folder-and-catches",
        "deletes-its-input"
      })
  void deletingWhatTheDriverDidNotMakeIsRefused(String job) {
    build.job(job).expectFailure("foreign-delete", "victim", "DeletesFirst.java:");
  }

  @Test
  void aDriverMayDeleteItsOutputAndWhatThePomAllows() {
    build.job("deletes-its-output").expectClean();
    build.job("deletes-as-allowed").expectClean();
    assertThat(temporary.resolve("given-up")).doesNotExist();
  }

  @Test
  void aDriverThatAsksForYarnRunsLocally() {
    build.job("asks-for-yarn").expectClean();
  }

  @Test
  void siteFilesDoNotTakeLocalModeToACluster() throws IOException {
    String site =
        """
        <configuration>
          <property><name>fs.defaultFS</name><value>hdfs://%1$s</value><final>true</final></property>
          <property><name>mapreduce.framework.name</name><value>yarn</value></property>
          <property><name>yarn.resourcemanager.address</name><value>%1$s</value></property>
        </configuration>
        """
            .formatted(address);
    for (String name : List.of("core-site.xml", "mapred-site.xml", "yarn-site.xml")) {
      project.write("src/main/resources/" + name, site);
      project.write("conf/" + name, site);
    }
    ProcessBuilder command = command("hadoop:run", "-Dhadoop.job=deletes-its-output");
    command.environment().put("HADOOP_CONF_DIR", project.path("conf").toString());
    project.run(command).expectSuccess().job("deletes-its-output").expectClean();
  }

  private static ProcessBuilder command(String... arguments) {
    ProcessBuilder command = project.command(arguments);
    command.command().addAll(List.of("-Dlistener=" + address, "-Dtemporary=" + temporary));
    return command;
  }
}
