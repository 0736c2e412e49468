package dev.partwise.it.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.it.harness.Build;
import dev.partwise.it.harness.Project;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/**
 * Checks that site files which point to no running cluster fail the build quickly, with the cause.
 */
class BadSiteIT {
  private static Project project;

  @BeforeAll
  static void compile() throws IOException {
    project = Project.copyOf("cluster", "bad-sites");
    project.mvn("compile").expectSuccess();
  }

  @Test
  void noneAreNamed() throws IOException {
    verify("-Dhadoop.mode=cluster")
        .expectRefusal("needs the cluster's site files", "HADOOP_CONF_DIR");
  }

  @Tag("cluster")
  @Test
  void theFolderHoldsNone() throws IOException {
    verify("-Dhadoop.mode=cluster", "-Dhadoop.confDirectory=src")
        .expectRefusal(project.path("src") + ", which has no core-site.xml");
  }

  @Tag("cluster")
  @Test
  void theModeIsMisspelt() throws IOException {
    verify("-Dhadoop.mode=mini-cluster").expectRefusal("Did you mean minicluster?");
  }

  @Test
  void theySayLocalMode() throws IOException {
    project.write("local/core-site.xml", "<configuration/>");
    verifyOn("local").expectRefusal("describe no cluster: mapreduce.framework.name is local");
  }

  @Tag("cluster")
  @Test
  void theyAreNotXml() throws IOException {
    project.write("broken/core-site.xml", "<configuration><property></configuration>");
    verifyOn("broken").expectRefusal("Cannot read the site files in " + project.path("broken"));
  }

  @Test
  void nothingListensAtTheirAddress() throws IOException {
    try (Socket reserved = new Socket()) {
      reserved.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
      String address = "127.0.0.1:" + reserved.getLocalPort();
      verifyOn(site("closed", address))
          .expectRefusal("Cannot reach the file system hdfs://" + address, "Connection refused");
    }
  }

  @Tag("cluster")
  @Test
  void theClusterNeverAnswers() throws IOException {
    try (Bystander silent = new Bystander()) {
      verifyOn(site("silent", silent.address()))
          .expectRefusal("No answer within 20 s from the file system hdfs://" + silent.address());
      assertThat(silent.wasContacted()).isTrue();
    }
  }

  private static String site(String folder, String address) throws IOException {
    write(folder + "/core-site.xml", "fs.defaultFS", "hdfs://" + address);
    write(folder + "/yarn-site.xml", "yarn.resourcemanager.address", address);
    write(folder + "/mapred-site.xml", "mapreduce.framework.name", "yarn");
    return folder;
  }

  private static void write(String file, String name, String value) throws IOException {
    project.write(
        file,
        "<configuration><property><name>%s</name><value>%s</value></property></configuration>"
            .formatted(name, value));
  }

  private static Build verifyOn(String folder) throws IOException {
    return verify("-Dhadoop.mode=cluster", "-Dhadoop.confDirectory=" + folder);
  }

  private static Build verify(String... options) throws IOException {
    ProcessBuilder command = project.command("hadoop:verify", "-Dhadoop.job=words");
    command.command().addAll(List.of(options));
    command.environment().remove("HADOOP_CONF_DIR");
    return project.run(command);
  }
}
