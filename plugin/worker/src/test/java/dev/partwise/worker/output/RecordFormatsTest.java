package dev.partwise.worker.output;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.partwise.protocol.OutputFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.apache.avro.file.CodecFactory;
import org.apache.avro.generic.GenericData;
import org.apache.hadoop.mapred.JobConf;
import org.apache.orc.TypeDescription;
import org.apache.parquet.avro.AvroParquetWriter;
import org.apache.parquet.crypto.FileEncryptionProperties;
import org.apache.parquet.hadoop.ParquetWriter;
import org.apache.parquet.io.LocalOutputFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Writes random records with each format's own writer, and checks that all formats decode to the
 * same lines.
 */
class RecordFormatsTest {

  @TempDir private Path folder;

  static LongStream seeds() {
    return LongStream.rangeClosed(1, 25);
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void recordsSurviveEachFormat(long seed) throws IOException {
    RandomRecords.Kind kind = new RandomRecords(seed * 7_919).record(3);
    List<RandomRecords.Value> values = Stream.generate(kind.values()).limit(20).toList();

    for (Path file : write(kind, values, seed % 2 == 0)) {
      assertThat(decode(file))
          .as("%s of %s", file.getFileName(), kind.orc())
          .isEqualTo(values.stream().map(RandomRecords.Value::json).toList());
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 20, 100})
  void aFileThatIsCutShortIsNotRead(int lost) throws IOException {
    RandomRecords.Kind kind = new RandomRecords(1).record(1);

    for (Path file : write(kind, Stream.generate(kind.values()).limit(200).toList(), true)) {
      byte[] bytes = Files.readAllBytes(file);
      Path cut =
          Files.write(
              folder.resolve("cut-" + file.getFileName()),
              Arrays.copyOf(bytes, bytes.length - lost));
      assertThatThrownBy(() -> decode(cut)).as(cut.toString()).isInstanceOf(IOException.class);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "2e23, 2E+23",
    "0.1, 0.1",
    "100, 100.0",
    "1e10, 10000000000.0",
    "0.30000000000000004, 0.30000000000000004",
    "-0.0, -0.0",
    "1.5e-9, 1.5E-9",
    "NaN, \"NaN\""
  })
  void aDoubleHasItsShortestDigits(double value, String text) {
    assertThat(Json.number(value)).isEqualTo(text);
  }

  @Test
  void textThatStartsLikeOrcIsTextEvenFromAJobThatWritesOrc() throws IOException {
    JobConf job = new JobConf();
    job.set("mapred.output.format.class", "org.apache.orc.mapred.OrcOutputFormat");
    Decoder decoder = new Decoder(List.of(job), List.of(), List.of(), true);
    Path text = Files.writeString(folder.resolve("part-r-00000"), "ORCL\t117.5\n");
    Path cut = Files.writeString(folder.resolve("part-r-00001"), "ORC\21\0\0");

    assertThat(
            decoder.decode(
                text,
                new LocalOutput.Writer(job, null, OutputFile.Origin.UNKNOWN),
                folder.resolve("lines")))
        .isNull();
    assertThat(
            decoder.decode(
                cut,
                new LocalOutput.Writer(new JobConf(), null, OutputFile.Origin.UNKNOWN),
                folder.resolve("lines")))
        .isNull();
    assertThatThrownBy(
            () ->
                decoder.decode(
                    cut,
                    new LocalOutput.Writer(job, null, OutputFile.Origin.UNKNOWN),
                    folder.resolve("lines")))
        .hasMessageContaining("but it is truncated");
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void encryptionIsNamed(boolean plainFooter) throws IOException {
    Path file = folder.resolve("a.parquet");
    GenericData.Record record = RecordWriters.record("'int'", 7);
    FileEncryptionProperties.Builder keys =
        FileEncryptionProperties.builder("sixteen byte key".getBytes(UTF_8));
    try (ParquetWriter<Object> out =
        AvroParquetWriter.builder(new LocalOutputFile(file))
            .withSchema(record.getSchema())
            .withEncryption((plainFooter ? keys.withPlaintextFooter() : keys).build())
            .build()) {
      out.write(record);
    }
    assertThatThrownBy(() -> decode(file)).hasMessageContaining("encrypted");
  }

  private List<String> decode(Path file) throws IOException {
    Path text = folder.resolve("lines");
    return new Decoder(List.of(), List.of(), List.of(), true).decode(file, null, text) != null
        ? Files.readAllLines(text)
        : List.of("not decoded");
  }

  private List<Path> write(
      RandomRecords.Kind kind, List<RandomRecords.Value> values, boolean oldLists)
      throws IOException {
    List<Path> files = Stream.of("a.avro", "a.parquet", "a.orc").map(folder::resolve).toList();
    List<Object> records = values.stream().map(RandomRecords.Value::avro).toList();
    RecordWriters.avro(kind.avro(), records, CodecFactory.nullCodec()).writeTo(files.get(0));
    RecordWriters.parquet(kind.avro(), records, oldLists).writeTo(files.get(1));
    RecordWriters.orc(
            TypeDescription.fromString(kind.orc()),
            values.stream().map(RandomRecords.Value::orc).toList())
        .writeTo(files.get(2));
    return files;
  }
}
