package dev.partwise.maven.jar;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;

class JobJarTest {
  @TempDir private Path root;

  @Test
  void onlyWhatHadoopPutsOnAClassPathIsUnpacked() throws IOException {
    byte[] library =
        Files.readAllBytes(write("library.jar", Map.of("org/lib/B.class", new byte[0])));
    JobJar jar =
        open(
            Map.of(
                "A.class",
                new byte[0],
                "classes/C.class",
                new byte[0],
                "lib/b.jar",
                library,
                "lib/deeper/d.jar",
                library));

    assertThat(jar.entries())
        .containsExactly(
            jar.file(), root.resolve("unpacked/classes"), root.resolve("unpacked/lib/b.jar"));
    assertThat(jar.names()).contains("A.class", "C.class", "org/lib/B.class");
  }

  @Test
  void anEntryCannotLeaveTheFolderThatItIsUnpackedInto() throws IOException {
    withFiles("classes/../../escaped.txt");

    assertThat(root.resolve("escaped.txt")).doesNotExist();
  }

  @Test
  void aFileThatIsNoJarIsNamed() throws IOException {
    Path text = Files.writeString(root.resolve("notes.jar"), "text");

    assertThatThrownBy(() -> JobJar.open(text, root.resolve("unpacked")))
        .hasMessageContaining("notes.jar is not a jar");
  }

  @Test
  void aRelocatedClassIsFoundByTheLongestCommonEndOfItsName() throws IOException {
    JobJar jar =
        withFiles(
            "shaded/other/Day.class",
            "shaded/joda/time/Day.class",
            "META-INF/versions/11/org/joda/time/Day.class");

    assertThat(jar.find("org.joda.time.Day")).contains("shaded.joda.time.Day");
    assertThat(jar.find("shaded.other.Day")).contains("shaded.other.Day");
    assertThat(jar.find("org.joda.time.Week")).isEmpty();
  }

  @Test
  void anotherLibrarysClassOfTheSameNameIsNoRelocation() throws IOException {
    List<Path> originals =
        List.of(
            write(
                "originals.jar",
                empty("orc/Codec.class", "parquet/Codec.class", "joda/Day.class")));
    JobJar jar = withFiles("orc/Codec.class", "shaded/joda/Day.class");

    assertThat(jar.relocated("parquet.Codec", originals)).isEmpty();
    assertThat(jar.relocated("joda.Day", originals)).contains("shaded.joda.Day");
  }

  @Test
  void aMovedPackageLeadsBackToTheOneThatHasItsClasses() throws IOException {
    Path originals = write("originals.jar", empty("org/joda/time/Day.class", "com/acme/Job.class"));
    JobJar jar =
        withFiles("shaded/time/Day.class", "com/acme/Job.class", "shaded/guava/Lists.class");

    assertThat(jar.movedPackages(List.of(originals)))
        .containsOnly(Map.entry("shaded.time", "org.joda.time"), Map.entry("shaded.guava", ""));
  }

  @Test
  void aMainClassThatSetsUpAJobOfItsOwnRunsInPlaceOfTheDriver() throws IOException {
    JobJar jar = withMainClassThatCalls("org/apache/hadoop/mapreduce/Job");

    assertThat(JarManifest.of(jar).inPlaceOf("com.acme.Driver", jar)).contains("com.acme.Main");
    assertThat(JarManifest.of(jar).inPlaceOf("com.acme.Main", jar)).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"com/acme/Driver", "org/apache/hadoop/util/ProgramDriver"})
  void aMainClassThatStartsOrOffersTheDriverDoesNot(String called) throws IOException {
    JobJar jar = withMainClassThatCalls(called);

    assertThat(JarManifest.of(jar).inPlaceOf("com.acme.Driver", jar)).isEmpty();
  }

  private JobJar withMainClassThatCalls(String type) throws IOException {
    ClassWriter main = new ClassWriter(0);
    main.visit(Opcodes.V17, Opcodes.ACC_PUBLIC, "com/acme/Main", null, "java/lang/Object", null);
    main.visitMethod(Opcodes.ACC_STATIC, "main", "()V", null, null)
        .visitMethodInsn(Opcodes.INVOKESTATIC, type, "main", "()V", false);
    return open(
        Map.of(
            "META-INF/MANIFEST.MF",
            "Main-Class: com.acme.Main\n".getBytes(UTF_8),
            "com/acme/Main.class",
            main.toByteArray()));
  }

  private JobJar withFiles(String... names) throws IOException {
    return open(empty(names));
  }

  private static Map<String, byte[]> empty(String... names) {
    return Stream.of(names).collect(Collectors.toMap(name -> name, name -> new byte[0]));
  }

  private JobJar open(Map<String, byte[]> files) throws IOException {
    return JobJar.open(write("jobs.jar", files), root.resolve("unpacked"));
  }

  private Path write(String name, Map<String, byte[]> files) throws IOException {
    try (ZipOutputStream jar = new ZipOutputStream(Files.newOutputStream(root.resolve(name)))) {
      for (Map.Entry<String, byte[]> file : new TreeMap<>(files).entrySet()) {
        jar.putNextEntry(new ZipEntry(file.getKey()));
        jar.write(file.getValue());
      }
    }
    return root.resolve(name);
  }
}
