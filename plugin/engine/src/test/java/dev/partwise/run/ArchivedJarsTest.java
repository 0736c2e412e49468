package dev.partwise.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.job.ClassPath;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ArchivedJarsTest {
  @TempDir Path folder;
  private Path hadoop;
  private Path classes;

  @BeforeEach
  void layOut() throws IOException {
    hadoop = jar("hadoop", "api/Shared.class");
    classes = Files.createDirectory(folder.resolve("classes"));
  }

  @Test
  void aLibraryWithOneOfHadoopsClassesKeepsItsPlaceAmongHadoopsJars() throws IOException {
    Path other = jar("other", "Other.class");
    Path copy = jar("copy", "api/Shared.class");

    assertThat(archived(classes, other, copy, hadoop)).containsExactly(copy, hadoop);
    assertThat(archived(classes, hadoop, other, copy)).containsExactly(hadoop, copy);
  }

  @Test
  void itDoesNotMoveAheadOfTheProjectsCopyOfItsSettings() throws IOException {
    Files.createFile(classes.resolve("core-site.xml"));

    assertThat(archived(classes, jar("copy", "api/Shared.class", "core-site.xml"), hadoop))
        .isEmpty();
  }

  @Test
  void aClassThatTheProjectReplacesLeavesNothingToArchive() throws IOException {
    Files.createFile(Files.createDirectory(classes.resolve("api")).resolve("Shared.class"));

    assertThat(archived(classes, hadoop)).isEmpty();
  }

  private List<Path> archived(Path... all) throws IOException {
    return ArchivedJars.of(
        ClassPath.of(
            List.of(all),
            List.of(hadoop),
            Stream.of(all).filter(entry -> !entry.equals(hadoop)).toList()));
  }

  private Path jar(String name, String... files) throws IOException {
    Path jar = folder.resolve(name + ".jar");
    try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(jar))) {
      for (String file : files) {
        out.putNextEntry(new ZipEntry(file));
      }
    }
    return jar;
  }
}
