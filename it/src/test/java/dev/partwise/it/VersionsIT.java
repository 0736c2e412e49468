package dev.partwise.it;

import static dev.partwise.it.Versions.NEWEST_MAVEN;
import static dev.partwise.it.Versions.THIS_JDK;
import static dev.partwise.it.Versions.THIS_MAVEN;
import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.it.harness.Build;
import dev.partwise.it.harness.Project;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Tests combinations of Hadoop, JDK and Maven versions: the oldest and the newest in CI, and all of
 * them with {@code -Pmatrix}.
 */
class VersionsIT {
  private static final List<String> ON_JDK_17 =
      List.of("2.10.2", "3.1.3", "3.3.6", "3.4.3", "3.5.0");
  private static final List<String> ON_JDK_25 = List.of("3.4.3", "3.5.0");
  private static final List<String> NATIVE_SNAPPY = List.of("2.10.2", "3.1.3");

  @TempDir private Path temporary;

  /**
   * Returns all combinations, or only those for the Hadoop versions in an option such as {@code
   * -Dit.hadoop=3.1.3,3.3.6}.
   */
  static Stream<Versions> all() throws IOException {
    List<Versions> all = new ArrayList<>();
    for (String hadoop : ON_JDK_17) {
      all.add(new Versions(hadoop, THIS_JDK, THIS_MAVEN));
    }
    for (String hadoop : ON_JDK_25) {
      all.add(new Versions(hadoop, jdk25(), NEWEST_MAVEN));
    }
    String chosen = System.getProperty("it.hadoop");
    return all.stream().filter(versions -> chosen == null || chosen.contains(versions.hadoop()));
  }

  @Test
  void theNewestVersionsWork() throws IOException {
    soundDriversPassAndFaultsAreFound(
        new Versions("3.5.0", Versions.jdk25().orElse(THIS_JDK), NEWEST_MAVEN));
  }

  @Test
  @Tag("slow")
  void theOldestVersionsWork() throws IOException {
    soundDriversPassAndFaultsAreFound(new Versions("2.10.2", THIS_JDK, THIS_MAVEN));
  }

  private static void soundDriversPassAndFaultsAreFound(Versions versions) throws IOException {
    Project wild = Project.copyOf("wild", "wild " + versions);
    soundDriversPass(versions, wild);
    faultsAreFound(versions, Project.copyOf("faults", "faults " + versions));
    // The second build has written the class-data archive. Force the JVM to map it without
    // relocation, which can also happen by chance, because JDK 17 then crashes on Java 5 classes.
    String unmoved = "-DargLine=-XX:+UnlockDiagnosticVMOptions -XX:ArchiveRelocationMode=0";
    // Under isolation, the project's core-site.xml comes from a jar that Hadoop 2 deletes early.
    versions
        .mvn(
            wild,
            "hadoop:rehearse",
            "-Dhadoop.conditions=isolation",
            "-Dhadoop.job=cache-by-option",
            unmoved)
        .expectSuccess();
  }

  @Tag("matrix")
  @ParameterizedTest
  @MethodSource("all")
  void everythingThatDependsOnAVersionWorks(Versions versions) throws IOException {
    String name = "matrix " + versions;
    Project wild = Project.copyOf("wild", name + " wild");
    soundDriversPass(versions, wild);
    versions
        .mvn(wild, "hadoop:verify", "-DargLine=-Dos.name='Windows 10'", "-DworkerPath=" + temporary)
        .expectSuccess();

    Project faults = Project.copyOf("faults", name + " faults");
    faultsAreFound(versions, faults);
    Build records = versions.mvn(Project.copyOf("records", name + " records"), "hadoop:run");
    FaultyJob.inRecords().forEach(job -> job.expectIn(records));
    Build twins = versions.mvn(faults, "hadoop:run", "-Dhadoop.property.sound=true", "-Dlimit=600");
    FaultyJob.all().forEach(job -> twins.job(job.id()).expectClean());

    guardsHold(versions, Project.copyOf("guards", name + " guards"));

    outputIsDecoded(versions, Project.copyOf("snapshots", name + " snapshots"));

    Project generated = Project.generated(name, "-DhadoopVersion=" + versions.hadoop());
    versions.mvn(generated, "verify", "-Dhadoop.failOnWarning").expectSuccess();

    String asShipped = "-Dhadoop.conditions=packaged,hdfs,container";
    versions.mvn(wild, "package", "hadoop:rehearse", asShipped).expectSuccess();
    versions
        .mvn(
            Project.copyOf("rehearse", name + " sound"),
            "package",
            "hadoop:rehearse",
            asShipped,
            "-Dhadoop.job=sound-*")
        .expectSuccess();

    // These drivers turn their arguments into URIs, as tutorials do, so the project's path must not
    // contain a space.
    Project places = Project.copyOf("places", (name + " places").replace(' ', '-'));
    versions
        .mvn(
            places,
            "hadoop:rehearse",
            "-Dhadoop.conditions=hdfs,container",
            "-Dhadoop.job=hdfs-*,container-*,sound-*",
            "-Dhadoop.property.sound=true")
        .expectSuccess();

    Project settings = Project.copyOf("odd-settings", name + " settings");
    versions.mvn(settings, "hadoop:run", "exec:exec").expectSuccess();
    StockSettingsIT.expectSameSettings(settings);
  }

  @Tag("matrix")
  @Test
  void aHadoopThatIsTooOldForJdk25IsExplained() throws IOException {
    Project project = Project.copyOf("options", "too-old-for-jdk25");
    Build build =
        new Versions("3.3.6", jdk25(), NEWEST_MAVEN)
            .mvn(project, "hadoop:run", "-Dhadoop.job=words");
    build.expectFailure().job("words").expectFailure("driver-failed", "too old for this JDK");
  }

  private static void soundDriversPass(Versions versions, Project wild) throws IOException {
    Build build = versions.mvn(wild, "compile", "hadoop:verify").expectSuccess();
    assertThat(build.jobs().keySet())
        .filteredOn(id -> !id.endsWith("[packaged]"))
        .containsExactlyInAnyOrderElementsOf(WildDriversIT.jobs());
  }

  private static void faultsAreFound(Versions versions, Project faults) throws IOException {
    Build build = versions.mvn(faults, "hadoop:run");
    FaultyJob.all().forEach(job -> job.expectIn(build));
  }

  private void guardsHold(Versions versions, Project guards) throws IOException {
    try (Targets targets = new Targets(temporary)) {
      Build build = guards.run(targets.addTo(versions.command(guards, "hadoop:run")));
      targets.expectUntouched();
      GuardsIT.remoteJobs()
          .forEach(job -> assertThat(build.job(job).failed()).as(build.job(job).text()).isFalse());
      build.job("constructs-hdfs").expectFailure("remote-path");
      GuardsIT.deletingJobs().forEach(job -> build.job(job).expectFailure("foreign-delete"));
      GuardsIT.overwritingJobs().forEach(job -> build.job(job).expectFailure("foreign-delete"));
    }
  }

  private static void outputIsDecoded(Versions versions, Project snapshots) throws IOException {
    Build build =
        versions.mvn(snapshots, "hadoop:record", "hadoop:verify", "-Dmaven.test.failure.ignore");
    for (String job : List.of("gzip", "bzip2", "deflate", "own-writable")) {
      build.job(job).expectClean();
    }
    if (NATIVE_SNAPPY.contains(versions.hadoop())) {
      build.job("snappy").expectFailure("job-failed", "native library");
    } else {
      build.job("snappy").expectClean();
    }
  }

  private static Path jdk25() throws IOException {
    return Versions.jdk25()
        .orElseThrow(() -> new AssertionError("Name a JDK 25 with -Dit.jdk25=HOME"));
  }
}
