package dev.partwise.it;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.jdi.Bootstrap;
import com.sun.jdi.VirtualMachine;
import com.sun.jdi.connect.AttachingConnector;
import com.sun.jdi.connect.Connector;
import dev.partwise.it.harness.Build;
import dev.partwise.it.harness.Processes;
import dev.partwise.it.harness.Project;
import dev.partwise.it.harness.RunningBuild;
import dev.partwise.it.harness.Trees;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** Tests the options that configure the JVM in which jobs run. */
class WorkerJvmIT {
  private static final String WORDS = "-Dhadoop.job=words";

  private static Project project;

  @BeforeAll
  static void compile() throws IOException {
    project = Project.copyOf("options", "worker-jvm");
    project.mvn("compile").expectSuccess();
  }

  @Test
  void jacocoCoversAMapper() throws IOException {
    Files.deleteIfExists(project.path("target/jacoco.exec"));
    project
        .mvn("-Pcoverage", "jacoco:prepare-agent", "hadoop:verify", "jacoco:report", WORDS)
        .expectSuccess();
    // In JaCoCo's CSV, the two columns after the class name are its missed and covered
    // instructions.
    assertThat(project.read("target/site/jacoco/jacoco.csv"))
        .containsPattern("WordCount.Tokenizer,0,[1-9]")
        .containsPattern("Probe.Witness,[1-9]\\d*,0");
  }

  @Test
  void withoutReuseEachJobHasItsOwnJvm() throws IOException {
    project.mvn("hadoop:run", "-Dhadoop.job=probe*", "-DreuseForks=false").expectSuccess();
    Set<String> jvms = new HashSet<>();
    for (String job : List.of("probe", "probe-plain")) {
      jvms.add(Probes.facts(project, job).get("pid"));
    }
    assertThat(jvms).hasSize(2);
  }

  @Test
  void argLineMeansWhatItDoesToSurefire() throws IOException {
    Files.deleteIfExists(project.path("target/jacoco.exec"));
    project.write(
        "jvm.args", "# A comment\n-Dprobe=numbers/low.txt \"-Djava.io.tmpdir=my temp\"\n");
    Path kept = project.write("my temp/kept.txt", "mine");
    Build build = project.mvn("-Plate-options", "hadoop:run", "-Dhadoop.job=probe,uses-temp");

    build.expectSuccess().job("uses-temp").expectClean();
    assertThat(Probes.facts(project, "probe"))
        .containsEntry("system", project.path("numbers/low.txt").toString());
    assertThat(kept).exists();
    // The file shows that the worker got JaCoCo's agent, whose property was set in the lifecycle
    // that hadoop:run forks.
    assertThat(project.path("target/jacoco.exec")).isNotEmptyFile();
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void aCacheThatCannotBeWrittenIsNamed() throws IOException {
    Path cache = project.path("full cache");
    ProcessBuilder command =
        project.command("hadoop:verify", WORDS, "-Dhadoop.cacheDirectory=" + cache);
    command.command().addAll(0, List.of("prlimit", "--fsize=100000"));

    project
        .run(command)
        .expectRefusal(
            "Cannot write to the cache in " + cache, "File too large", "-Dhadoop.cacheDirectory");
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  @Tag("slow")
  void aNameThatTheLocaleCannotSpellIsExplained() throws IOException {
    Project ascii = Project.copyOf("options", "ascii-locale");
    ascii.write("src/test/hadoop/words/input/caf\u00E9.txt", "fig\n");
    ProcessBuilder command = ascii.command("hadoop:run", WORDS);
    command.environment().put("LC_ALL", "C");

    assertThat(ascii.run(command).expectFailure().log()).contains("LC_ALL=C.UTF-8");
  }

  @Test
  void verboseStreamsHadoopsLogAndSaysHowToRunInAnIde() throws IOException {
    assertThat(project.mvn("hadoop:verify", WORDS, "-Dhadoop.verbose").expectSuccess().log())
        .contains("Running job", "com.acme.WordCount", "input output");
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void debugWaitsForADebuggerOnLoopbackOnly() throws Exception {
    try (RunningBuild build =
        project.start(project.command("hadoop:verify", WORDS, "-Dhadoop.debug"))) {
      build.awaitThat(() -> !listening(build).isEmpty());
      List<InetSocketAddress> addresses = listening(build);
      assertThat(addresses)
          .allMatch(
              address -> address.getAddress().isLoopbackAddress() && address.getPort() == 5005);
      assertThat(build.log()).contains("5005").doesNotContain("passed");

      attachAndLeave(addresses.get(0));
      build.finish().expectSuccess().job("words").expectClean();
    }
  }

  @Test
  @Tag("slow")
  void theSecondBuildWritesTheArchiveAndDamagedFilesAreReplacedSilently() throws IOException {
    Path cache = project.path("cache");
    String[] arguments = {"hadoop:verify", WORDS, "-Dhadoop.cacheDirectory=" + cache};
    project.mvn(arguments).expectSuccess();
    assertThat(Trees.names(cache)).noneMatch(name -> name.endsWith(".jsa"));
    project.mvn(arguments).expectSuccess();
    Path archive = onlyFile(cache, ".jsa");
    Path jar = onlyFile(cache, ".jar");
    for (Path file : List.of(archive, jar)) {
      Files.delete(file);
      Files.writeString(file, "damaged");
      Build build = project.mvn(arguments).expectSuccess();
      assertThat(build.log()).doesNotContainIgnoringCase("warning", "error");
    }
    assertThat(List.of(archive, jar)).allMatch(file -> file.toFile().length() > 1000);
  }

  private static Path onlyFile(Path folder, String ending) throws IOException {
    List<String> names = Trees.names(folder).stream().filter(n -> n.endsWith(ending)).toList();
    assertThat(names).as(ending).hasSize(1);
    return folder.resolve(names.get(0));
  }

  private static List<InetSocketAddress> listening(RunningBuild build) {
    List<InetSocketAddress> addresses = new ArrayList<>();
    for (ProcessHandle child : build.children()) {
      try {
        addresses.addAll(Processes.listening(child));
      } catch (IOException endedMeanwhile) {
        continue;
      }
    }
    return addresses;
  }

  private static void attachAndLeave(InetSocketAddress address) throws Exception {
    AttachingConnector connector =
        Bootstrap.virtualMachineManager().attachingConnectors().stream()
            .filter(each -> each.name().equals("com.sun.jdi.SocketAttach"))
            .findFirst()
            .orElseThrow();
    Map<String, Connector.Argument> arguments = connector.defaultArguments();
    arguments.get("hostname").setValue(address.getAddress().getHostAddress());
    arguments.get("port").setValue(String.valueOf(address.getPort()));
    VirtualMachine worker = connector.attach(arguments);
    // Detaching resumes the JVM only if it is already suspended, so wait for its start event first.
    worker.eventQueue().remove();
    worker.dispose();
  }
}
