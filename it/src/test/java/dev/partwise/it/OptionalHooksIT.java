package dev.partwise.it;

import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.it.harness.Project;
import dev.partwise.protocol.hook.Layer;
import dev.partwise.run.WorkerJar;
import dev.partwise.run.weave.Weaver;
import java.io.File;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Checks which optional hooks are skipped on each Hadoop version. They are skipped silently, so
 * only this test would notice a lost hook.
 */
class OptionalHooksIT {

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          2.10.2 | unTarUsingTar in fs.FileUtil
          3.1.3  | ''
          3.3.6  | ''
          3.4.3  | printStackTrace in mapreduce.lib.db.DBOutputFormat$DBRecordWriter
          3.5.0  | printStackTrace in mapreduce.lib.db.DBOutputFormat$DBRecordWriter
          """)
  @Tag("slow")
  void allAttachButThoseThatAVersionHasNoUseFor(String version, String leftOut) throws Exception {
    Project project = Project.copyOf("hooked-jars", "hooked-jars-" + version);
    project
        .mvn(
            "dependency:build-classpath",
            "-DnoHadoop",
            "-DhadoopVersion=" + version,
            "-Dmdep.outputFile=jars.txt")
        .expectSuccess();
    List<Path> jars =
        Stream.of(project.read("jars.txt").split(File.pathSeparator)).map(Path::of).toList();

    assertThat(
            String.join(", ", Weaver.leftOut(hookClasses(), EnumSet.allOf(Layer.class), jars))
                .replace("org.apache.hadoop.", ""))
        .isEqualTo(leftOut);
  }

  private static List<byte[]> hookClasses() throws Exception {
    List<byte[]> classes = List.copyOf(WorkerJar.classes().values());
    assertThat(Weaver.leftOut(classes, EnumSet.allOf(Layer.class), List.of()))
        .as("All optional hooks, for each class that they name")
        .hasSize(40);
    return classes;
  }
}
