package dev.partwise.it.cluster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.partwise.it.harness.Build;
import dev.partwise.it.harness.JobReport;
import dev.partwise.it.harness.Processes;
import dev.partwise.it.harness.Project;
import dev.partwise.it.harness.RunningBuild;
import dev.partwise.it.harness.Trees;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Checks that the generated project runs unchanged on YARN and under {@code hadoop jar}. */
@EnabledOnOs(OS.LINUX)
class GeneratedJobsIT {
  private static final String DRIVER = "com.acme.temperatures.MaxTemperatureJob";
  private static final String SAMPLES = "src/test/hadoop/max-temperature/";

  private static Project project;
  private static HadoopJar jar;

  @BeforeAll
  static void generate() throws IOException {
    project = Project.generated("on a mini cluster");
    jar = HadoopJar.build(project);
  }

  @Test
  void aJobPassesOnAMiniClusterThatListensOnLoopbackOnly() throws IOException {
    Build build = runWatchingSockets("hadoop:verify", "-Dhadoop.job=max-temperature");
    build.expectSuccess().job("max-temperature").expectClean();
    assertThat(build.log())
        .contains("Submitted application_", "skipped on the cluster:", "unclosed-file");
    assertThat(project.output("max-temperature")).isEqualTo(expected());
  }

  @Tag("cluster")
  @Test
  void allJobsPassOnOneMiniCluster() throws IOException {
    Build build = runWatchingSockets("hadoop:verify").expectSuccess();
    assertThat(build.jobs())
        .containsKeys(
            "record-shapes",
            "phone-traffic",
            "sites-by-domain",
            "patents-by-country",
            "max-temperature");
    build.jobs().values().forEach(JobReport::expectClean);
    // An application's id contains the start time of its cluster, and so identifies the cluster.
    Stream<String> clusters =
        Pattern.compile("Submitted application_(\\d+)")
            .matcher(build.log())
            .results()
            .map(id -> id.group(1));
    assertThat(clusters.distinct()).hasSize(1);
  }

  @Tag("cluster")
  @ParameterizedTest
  @ValueSource(strings = {"2.10.2", "3.3.6", "3.4.3"})
  void olderVersionsOfHadoopDoTheSame(String version) throws IOException {
    Build build =
        runWatchingSockets(
            "hadoop:verify",
            "-Dhadoop.job=max-temperature,phone-traffic/overflow",
            "-Dhadoop.version=" + version);
    build.expectSuccess().job("max-temperature").expectClean();
    build.job("phone-traffic/overflow").expectClean();
    assertThat(project.read("target/hadoop/.minicluster/cluster.log.args"))
        .contains("hadoop-minicluster-" + version);
  }

  @Test
  void theJarNeedsOnlyHadoop(@TempDir Path temp) throws Exception {
    Path output = temp.resolve("output");
    jar.run(temp, DRIVER, "-Dhadoop.tmp.dir=" + temp, SAMPLES + "input", output.toString());
    assertThat(Trees.read(output)).isEqualTo(expected());
  }

  @Tag("cluster")
  @Test
  void theJarRunsOnACluster() throws Exception {
    try (OwnCluster cluster = OwnCluster.start("cluster-for-jar")) {
      jar.run(cluster.site(), DRIVER, "file:" + project.path(SAMPLES + "input"), "/maxima");
      for (Map.Entry<String, String> file : expected().entrySet()) {
        assertThat(cluster.read("/maxima/" + file.getKey())).isEqualTo(file.getValue());
      }
    }
  }

  private static Map<String, String> expected() throws IOException {
    return Trees.read(project.path(SAMPLES + "expected"));
  }

  /** Runs a build, and polls the listening sockets of all its processes until it ends. */
  private static Build runWatchingSockets(String... arguments) throws IOException {
    ProcessBuilder command = project.command(arguments);
    command.command().add("-Dhadoop.mode=minicluster");
    Map<ProcessHandle, Set<InetSocketAddress>> sockets = new ConcurrentHashMap<>();
    try (RunningBuild running = project.start(command)) {
      await()
          .atMost(Duration.ofMinutes(15))
          .pollInterval(Duration.ofMillis(500))
          .until(
              () -> {
                running
                    .children()
                    .forEach(
                        process ->
                            sockets
                                .computeIfAbsent(process, key -> new HashSet<>())
                                .addAll(listening(process)));
                return !running.maven().isAlive();
              });
      Build build = running.finish().expectSuccess();
      String range = Files.readAllLines(Path.of("/proc/sys/net/ipv4/ip_local_port_range")).get(0);
      int firstFreePort = Integer.parseInt(range.split("\\s+")[0]);
      assertThat(sockets.values().stream().flatMap(Set::stream))
          .allMatch(socket -> socket.getAddress().isLoopbackAddress(), "on loopback")
          .allMatch(socket -> socket.getPort() >= firstFreePort, "on a port that the system chose");
      assertThat(sockets.values()).as("The cluster was seen").anyMatch(ports -> ports.size() > 10);
      assertThat(sockets.values())
          .as("An application master was seen with its two RPC ports and its page")
          .anyMatch(ports -> ports.size() == 3);
      WaitingBuild.awaitEnd(List.copyOf(sockets.keySet()));
      return build;
    }
  }

  private static List<InetSocketAddress> listening(ProcessHandle process) {
    try {
      return Processes.listening(process);
    } catch (IOException | DirectoryIteratorException endedMeanwhile) {
      return List.of();
    }
  }
}
