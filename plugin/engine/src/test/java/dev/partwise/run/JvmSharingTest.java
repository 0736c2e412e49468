package dev.partwise.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.job.ClassPath;
import dev.partwise.job.Expect;
import dev.partwise.job.JobPlan;
import dev.partwise.protocol.SelfContainedLibraries;
import dev.partwise.protocol.files.Folders;
import java.io.File;
import java.io.IOException;
import java.lang.invoke.MethodHandles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.WritableComparator;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.join.TupleWritable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;

/**
 * Tests which jobs may share a JVM. The drivers here are only analysed as bytecode, and never run.
 */
class JvmSharingTest {

  static class Plain {
    static void main(String[] args) throws Exception {
      Job job = Job.getInstance();
      job.getConfiguration().set("fs.defaultFS", "file:///");
      FileInputFormat.setInputPaths(job, args[0]);
      Arrays.sort(args, Comparator.comparing(String::length));
      System.exit(job.waitForCompletion(true) ? 0 : 1);
    }
  }

  static class OwnKey extends Text {
    static {
      WritableComparator.define(OwnKey.class, new Text.Comparator());
    }
  }

  static class HadoopsKey {
    static {
      WritableComparator.define(Text.class, new NullWritable.Comparator());
    }
  }

  static class SetsLocale {
    final Consumer<Locale> setter = Locale::setDefault;
  }

  static class CallsAnother {
    final Object other = new SetsLocale();
  }

  static class NamesAnother {
    final String other = "dev.partwise.run.JvmSharingTest$SetsLocale".trim();
  }

  static class Inherits extends Configuration {
    static {
      addDefaultResource("site.xml");
    }
  }

  static class NamesASetting {
    final String setting = "io.serializations".trim();
  }

  static class UsesTuples {
    final Object type = TupleWritable.class;
  }

  static class UsesJdbc {
    final Object drivers = DriverManager.getDrivers();
  }

  static class NamesItsLogger {
    final Object type = MethodHandles.lookup().lookupClass();
  }

  static class LooksUpAClass {
    static Object find(String name) throws Exception {
      return MethodHandles.lookup().findClass(name);
    }
  }

  static class UsesLibraries {
    final Object json = new com.fasterxml.jackson.databind.ObjectMapper();
    final Object avro = org.apache.avro.generic.GenericData.get();
  }

  static class UsesAnotherLibrary {
    final Object sums = new org.apache.commons.math3.stat.descriptive.SummaryStatistics();
  }

  static class KeepsAFile {
    final Object log = new File("/var/log/job.log");
  }

  private final JvmSharing sharing =
      new JvmSharing(ClassPath.of(List.of(), List.of(), List.of(Path.of("target/test-classes"))));

  @ParameterizedTest
  @ValueSource(strings = {"Plain", "OwnKey", "NamesItsLogger", "UsesLibraries"})
  void harmlessCodeMayShare(String driver) throws IOException {
    assertThat(
            sharing.obstacle(plan(driver, Map.of("mapreduce.job.reduces", "2"), "-Dmy.option=io")))
        .isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "HadoopsKey, uses org.apache.hadoop.io.Text",
    "SetsLocale, uses java.util.Locale.setDefault",
    "CallsAnother, $SetsLocale uses",
    "NamesAnother, $SetsLocale uses",
    "Inherits, Configuration.addDefaultResource",
    "NamesASetting, names io.serializations",
    "UsesTuples, TupleWritable",
    "LooksUpAClass, Lookup.findClass",
    "UsesAnotherLibrary, uses org.apache.commons.math3",
    "UsesJdbc, java.sql.DriverManager"
  })
  void anyOtherCodeMayNot(String driver, String reason) throws IOException {
    assertThat(sharing.obstacle(plan(driver, Map.of())).orElseThrow()).contains(reason);
  }

  @Test
  void aPartOfAKnownLibraryThatCallsOtherSystemsIsNotHarmless() {
    assertThat(SelfContainedLibraries.isHarmless("org/apache/avro/mapred/AvroKey")).isTrue();
    assertThat(SelfContainedLibraries.isHarmless("org/apache/avro/ipc/HttpTransceiver")).isFalse();
  }

  @Test
  void theProjectsOwnClassInALibrarysPackageIsAnalysed(@TempDir Path project) throws IOException {
    String name = "org/apache/avro/util/Helper";
    ClassWriter helper = new ClassWriter(0);
    helper.visit(
        Opcodes.V17,
        Opcodes.ACC_PUBLIC,
        name,
        null,
        "java/lang/Object",
        new String[] {"java/sql/Driver"});
    Files.createDirectories(project.resolve(name).getParent());
    Files.write(project.resolve(name + ".class"), helper.toByteArray());

    try (JvmSharing inProject =
        new JvmSharing(
            ClassPath.of(List.of(), List.of(), List.of(Path.of("target/test-classes"), project)))) {
      assertThat(inProject.obstacle(plan("Plain", Map.of("helper", name.replace('/', '.')))))
          .hasValueSatisfying(reason -> assertThat(reason).endsWith("Helper uses java.sql.Driver"));
    }
  }

  @Test
  void localFilesAreHarmless() throws IOException {

    assertThat(sharing.obstacle(plan("KeepsAFile", Map.of()))).isEmpty();
  }

  @Test
  void theJobsSettingsCountToo() throws IOException {
    assertThat(sharing.obstacle(plan("Plain", Map.of("mapreduce.job.counters.max", "300"))))
        .isPresent();
    assertThat(
            sharing.obstacle(
                plan("Plain", Map.of("mapreduce.job.map.class", SetsLocale.class.getName()))))
        .isPresent();
    assertThat(sharing.obstacle(plan("Plain", Map.of(), "-Dhadoop.security.authentication=simple")))
        .isPresent();
    assertThat(sharing.obstacle(plan("Plain", Map.of(), "-libjars", "a.jar"))).isPresent();
  }

  @Test
  void aClassThatOnlyTheRunBringsToLightCountsFromThenOn() throws IOException {
    JobPlan plan = plan("Plain", Map.of());

    assertThat(sharing.confirms(plan, List.of(OwnKey.class.getName()))).isTrue();
    assertThat(sharing.confirms(plan, List.of(SetsLocale.class.getName()))).isFalse();
    assertThat(sharing.obstacle(plan)).isPresent();
  }

  @Test
  void noJobSharesWhereTheProjectReplacesAClassOfHadoop(@TempDir Path project, @TempDir Path hadoop)
      throws IOException {
    Files.createFile(
        Files.createDirectories(project.resolve("org/apache/hadoop")).resolve("NativeIO.class"));
    assertThat(
            new JvmSharing(ClassPath.of(List.of(), List.of(hadoop), List.of(project)))
                .obstacle(plan("Plain", Map.of())))
        .isEmpty();

    Folders.copy(project.resolve("org"), hadoop.resolve("org"));
    assertThat(
            new JvmSharing(ClassPath.of(List.of(), List.of(hadoop), List.of(project)))
                .obstacle(plan("Plain", Map.of())))
        .isPresent();
  }

  private static JobPlan plan(String driver, Map<String, String> properties, String... args) {
    Path folder = Path.of("words");
    return new JobPlan(
        "words",
        JvmSharingTest.class.getName() + "$" + driver,
        List.of(args),
        properties,
        new JobPlan.Input.None(),
        new JobPlan.Output("/output", false),
        null,
        Set.of(),
        Expect.NONE,
        folder,
        folder,
        Set.of(),
        Map.of(),
        Set.of(),
        null,
        List.of());
  }
}
