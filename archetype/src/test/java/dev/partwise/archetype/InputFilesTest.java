package dev.partwise.archetype;

import static dev.partwise.archetype.SampleJob.MAX_TEMPERATURE;
import static dev.partwise.archetype.SampleJob.PHONE_TRAFFIC;
import static dev.partwise.archetype.SampleJob.RECORD_SHAPES;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.compress.BZip2Codec;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.GzipCodec;
import org.apache.hadoop.util.ReflectionUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Files as a whole: folders, compression, encodings and limits. */
class InputFilesTest extends LocalHadoop {
  private static final int LIMIT = 16 << 20;

  private static byte[] compress(Class<? extends CompressionCodec> codec, String text)
      throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (OutputStream out =
        ReflectionUtils.newInstance(codec, new Configuration()).createOutputStream(bytes)) {
      out.write(text.getBytes(UTF_8));
    }
    return bytes.toByteArray();
  }

  private static Class<? extends CompressionCodec> codecOf(String name) {
    return name.endsWith(".gz") ? GzipCodec.class : BZip2Codec.class;
  }

  @ParameterizedTest
  @EnumSource
  void readsCompressedFilesInSubfolders(SampleJob job) throws Exception {
    Path input = newFolder();
    List<String> lines = job.sampleText().lines().map(line -> line + "\n").toList();
    Files.createDirectories(input.resolve("a/b"));
    Files.write(input.resolve("a/1.gz"), compress(GzipCodec.class, lines.get(0) + lines.get(1)));
    Files.write(
        input.resolve("a/b/2.bz2"),
        compress(BZip2Codec.class, String.join("", lines.subList(2, lines.size()))));
    assertThat(run(job, input).records()).isEqualTo(Result.byPlace(job.expected()));
  }

  @ParameterizedTest
  @ValueSource(strings = {"joined.gz", "joined.bz2"})
  void readsEveryStreamOfJoinedArchives(String name) throws Exception {
    Path file = Files.write(folder.resolve(name), compress(codecOf(name), "1950 1\n"));
    Files.write(file, compress(codecOf(name), "1952 2\n"), StandardOpenOption.APPEND);
    assertThat(run(MAX_TEMPERATURE, file, SPLIT_SIZE + 10).records())
        .isEqualTo(Map.of("part-r-00000", List.of("1950\t1", "1952\t2")));
  }

  @ParameterizedTest
  @ValueSource(strings = {"cut.gz", "cut.bz2"})
  void truncatedArchiveFails(String name) throws Exception {
    byte[] whole = compress(codecOf(name), PHONE_TRAFFIC.sampleText());
    Path file = Files.write(folder.resolve(name), Arrays.copyOf(whole, whole.length / 2));
    assertThat(run(PHONE_TRAFFIC, file, KEEP).failure()).containsPattern("Cannot read .*" + name);
    byte[] readings = compress(codecOf(name), MAX_TEMPERATURE.sampleText());
    Files.write(file, Arrays.copyOf(readings, readings.length / 2));
    assertThat(run(MAX_TEMPERATURE, file, KEEP).failure()).contains("Exception");
  }

  @ParameterizedTest
  @ValueSource(strings = {"plain.gz", "plain.bz2"})
  void textNamedLikeAnArchiveFails(String name) throws Exception {
    Path file = Files.writeString(folder.resolve(name), MAX_TEMPERATURE.sampleText());
    assertThat(run(MAX_TEMPERATURE, file).failure()).containsPattern("Cannot read .*" + name);
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-16", "x-UTF-16LE-BOM", "UTF-16LE", "UTF-16BE"})
  void utf16FailsByName(String charset) throws Exception {
    String input = bytesOf("a\tb\tc\r\n", Charset.forName(charset));
    assertThat(run(RECORD_SHAPES, input, KEEP).failure()).containsPattern("in.txt.* is UTF-16");
    assertThat(run(PHONE_TRAFFIC, input, KEEP).failure()).containsPattern("in.txt.* is UTF-16");
  }

  @ParameterizedTest
  @EnumSource
  void anEmptyArchiveIsAnEmptyFile(SampleJob job) throws Exception {
    Path input = newFolder();
    Files.createFile(input.resolve("empty.gz"));
    Files.writeString(input.resolve("full.txt"), job.sampleText());

    assertThat(run(job, input).records()).isEqualTo(Result.byPlace(job.expected()));
  }

  @Test
  void lineAtTheLimitIsRead() throws Exception {
    String line = "1950" + " ".repeat(LIMIT - 6) + "22";
    assertThat(
            run(MAX_TEMPERATURE, "1950 1\r\n" + line + "\r\n1952 3", SPLIT_SIZE + LIMIT / 2)
                .records())
        .isEqualTo(Map.of("part-r-00000", List.of("1950\t22", "1952\t3")));
  }

  @Test
  void lineOverTheLimitFailsBriefly() throws Exception {
    String input = "a\tb\tc\n" + "x".repeat(LIMIT + 1) + "\n";
    assertThat(run(RECORD_SHAPES, input, KEEP, SPLIT_SIZE + LIMIT / 2).failure())
        .contains("in.txt", "a line that is longer than the limit of 16 MiB")
        .hasSizeLessThan(10_000);
  }

  @Test
  void splitMayStartAtAnyByte() throws Exception {
    Result result = run(RECORD_SHAPES, "a\t\r\n\r\nb\t\rc\t\n\nd\t", SPLIT_SIZE + 1, REDUCES + 1);
    assertThat(result.records())
        .isEqualTo(Map.of("part-r-00000", List.of("a\t", "b\t", "c\t", "d\t")));
    assertThat(result.messages()).contains("4 read, 2 blank");
  }
}
