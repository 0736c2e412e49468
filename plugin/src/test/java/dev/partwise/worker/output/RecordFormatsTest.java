package dev.partwise.worker.output;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.apache.avro.file.DataFileWriter;
import org.apache.avro.generic.GenericData;
import org.apache.avro.generic.GenericDatumWriter;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Writable;
import org.apache.orc.OrcFile;
import org.apache.orc.TypeDescription;
import org.apache.orc.mapred.OrcMapredRecordWriter;
import org.apache.parquet.avro.AvroParquetWriter;
import org.apache.parquet.hadoop.ParquetWriter;
import org.apache.parquet.io.LocalOutputFile;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Random records go through each format's own writer, and come back as the same lines. */
class RecordFormatsTest {
  private static final Configuration CONF = new Configuration();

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

  private List<String> decode(Path file) throws IOException {
    Path text = folder.resolve("lines");
    return new Decoder(List.of()).decode(file, text)
        ? Files.readAllLines(text)
        : List.of("not decoded");
  }

  private List<Path> write(
      RandomRecords.Kind kind, List<RandomRecords.Value> values, boolean oldLists)
      throws IOException {
    List<Path> files = Stream.of("a.avro", "a.parquet", "a.orc").map(folder::resolve).toList();
    Configuration conf = new Configuration(CONF);
    conf.setBoolean("parquet.avro.write-old-list-structure", oldLists);
    OrcMapredRecordWriter<Writable> orc =
        new OrcMapredRecordWriter<>(
            OrcFile.createWriter(
                new org.apache.hadoop.fs.Path(files.get(2).toUri()),
                OrcFile.writerOptions(conf).setSchema(TypeDescription.fromString(kind.orc()))));
    try (DataFileWriter<Object> avro =
            new DataFileWriter<>(new GenericDatumWriter<>())
                .create(kind.avro(), files.get(0).toFile());
        ParquetWriter<Object> parquet =
            AvroParquetWriter.builder(new LocalOutputFile(files.get(1)))
                .withSchema(kind.avro())
                .withDataModel(new GenericData())
                .withConf(conf)
                .build()) {
      for (RandomRecords.Value value : values) {
        avro.append(value.avro());
        parquet.write(value.avro());
        orc.write(NullWritable.get(), value.orc());
      }
    }
    orc.close(null);
    return files;
  }
}
