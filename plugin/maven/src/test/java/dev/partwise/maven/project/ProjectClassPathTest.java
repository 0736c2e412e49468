package dev.partwise.maven.project;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.partwise.job.ClassPath;
import dev.partwise.job.ConfigurationException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProjectClassPathTest {
  private static final String COMMON = "org.apache.hadoop:hadoop-common:3.4.1";

  @TempDir private Path root;
  private SampleModule sample;

  @BeforeEach
  void makeModule() {
    sample = new SampleModule(root);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      hadoop-annotations:3.4.1 | There is no Hadoop on the project's class path.
      hadoop-core:1.2.1        | hadoop-core 1.2.1 is from before Hadoop 2
      hadoop-client-api:3.4.1  | hadoop-client-api cannot run jobs by itself.
      hadoop-common:3.4.1      | Hadoop would say "Cannot initialize Cluster"
      """)
  void aHadoopThatCannotRunJobsIsRefused(String artifact, String message) throws IOException {
    sample.depend("provided", "org.apache.hadoop:" + artifact);

    assertThatThrownBy(this::classPath)
        .isInstanceOf(ConfigurationException.class)
        .hasMessageStartingWith(message)
        .hasMessageContaining("org.apache.hadoop:hadoop-client");
  }

  @Test
  void hadoopWhatItBringsAndLoggingAreSharedAndTheRestIsLoadedForEachJob() throws IOException {
    Path classes = Files.createDirectory(root.resolve("classes"));
    Path csv = sample.depend("compile", "com.acme:csv:1");
    List<Path> shared = hadoop();
    shared.add(sample.depend("provided", COMMON, "org.apache.avro:avro:1.11"));
    shared.add(sample.depend("compile", "ch.qos.logback:logback-classic:1.5"));
    Path streaming = sample.depend("compile", "org.apache.hadoop:hadoop-streaming:3.4.1");

    ClassPath classPath = classPath();

    assertThat(classPath.hadoop()).isEqualTo(shared);
    assertThat(classPath.perJob()).containsExactly(classes, csv, streaming);
    assertThat(classPath.all())
        .startsWith(root.resolve("test-classes"), classes, csv)
        .endsWith(streaming);
  }

  @Test
  void aLibraryOfHadoopsIsSharedEvenIfTheProjectDeclaresItToo() throws IOException {
    hadoop();
    sample.declare(COMMON, "com.google.guava:guava:27", "compile");
    Path guava = sample.depend("compile", "com.google.guava:guava:33");

    assertThat(classPath().hadoop()).contains(guava);
    assertThat(classPath().perJob()).isEmpty();
  }

  @Test
  void aBindingIsAddedOnlyWhereSlf4jHasNone() throws IOException {
    hadoop();
    sample.depend("provided", COMMON, "org.slf4j:slf4j-api:1.7.36");
    Path simple = sample.publish("org.slf4j:slf4j-simple:1.7.36");
    assertThat(classPath().hadoop()).endsWith(simple);

    sample.depend("provided", COMMON, "org.slf4j:slf4j-reload4j:1.7.36");
    assertThat(classPath().all()).doesNotContain(simple);
  }

  private List<Path> hadoop() throws IOException {
    return new ArrayList<>(
        List.of(
            sample.depend("provided", COMMON),
            sample.depend("provided", "org.apache.hadoop:hadoop-mapreduce-client-common:3.4.1")));
  }

  private ClassPath classPath() throws IOException {
    MavenModule module = sample.module();
    return ProjectClassPath.of(module.project(), module.repositories(), module.session());
  }
}
