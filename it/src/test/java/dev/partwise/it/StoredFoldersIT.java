package dev.partwise.it;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.it.harness.Build;
import dev.partwise.it.harness.Project;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Checks that {@code expected/} folders recorded by an earlier release still pass. */
class StoredFoldersIT {

  @Test
  void foldersThatTheFirstReleaseRecordedPassAndOnlyThoseOfBinaryRecordsGainFromANewRecording()
      throws IOException {
    Project project = Project.copyOf("released", "released-folders");
    Build build = project.mvn("compile", "hadoop:verify", "hadoop:record").expectSuccess();

    assertThat(build.jobs())
        .containsOnlyKeys("text", "gzip", "sequence", "binary", "empty-files", "no-files");
    assertThat(build.log())
        .containsOnlyOnce("Only the lines of")
        .containsOnlyOnce("recorded in")
        .contains("sequence  recorded in");
    assertThat(project.read("src/test/hadoop/sequence/expected/_partwise.txt"))
        .contains("Formats$Summary");
  }

  @Test
  @Tag("slow")
  void anArchivePutThereByHandIsComparedByItsLines() throws IOException {
    Project project = Project.copyOf("released", "archive-by-hand");
    Path text = project.path("src/test/hadoop/gzip/expected/part-r-00000.gz.txt");
    Path archive = text.resolveSibling("part-r-00000.gz");
    String lines = Files.readString(text);
    Files.delete(text);
    compress(lines, archive);
    project.mvn("hadoop:run", "-Dhadoop.job=gzip").job("gzip").expectClean();

    compress(lines.replace("cherry", "plum"), archive);
    project
        .mvn("hadoop:verify", "-Dhadoop.job=gzip")
        .job("gzip")
        .expectFailure("output-differs", "- 4  plum→1", "+ 4  cherry→1");
  }

  private static void compress(String text, Path archive) throws IOException {
    try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(archive))) {
      out.write(text.getBytes(UTF_8));
    }
  }
}
