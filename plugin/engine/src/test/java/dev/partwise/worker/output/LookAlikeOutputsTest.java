package dev.partwise.worker.output;

import static dev.partwise.worker.output.RecordWriters.avro;
import static dev.partwise.worker.output.RecordWriters.avroSequence;
import static dev.partwise.worker.output.RecordWriters.parquet;
import static dev.partwise.worker.output.RecordWriters.record;
import static dev.partwise.worker.output.RecordWriters.schema;
import static dev.partwise.worker.output.RecordWriters.sequence;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.partwise.goal.record.RecordGoal;
import dev.partwise.goal.record.Recorder;
import dev.partwise.protocol.files.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.apache.avro.Schema;
import org.apache.avro.file.CodecFactory;
import org.apache.avro.generic.GenericData;
import org.apache.hadoop.io.MapFile;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.SequenceFile;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.compress.DefaultCodec;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Tests that outputs which look alike are told apart. Real files are written, decoded, recorded and
 * compared.
 */
class LookAlikeOutputsTest {
  /**
   * Recordings of the first output of each pair, made by commit 110407d. They test backward
   * compatibility, so never record them again.
   */
  private static final Path VERSION_ONE = Path.of("src/test/hadoop/version-1");

  private static final Text YORK = new Text("york");

  private RecordedFile file;

  @BeforeEach
  void start(@TempDir Path root) throws IOException {
    file = new RecordedFile(root);
  }

  static List<OutputPair> pairs() {
    return OutputPair.all();
  }

  @ParameterizedTest
  @MethodSource("pairs")
  void aFreshRecordingTellsThemApart(OutputPair pair) throws IOException {
    assertThat(file.record(pair.first()).complaint(pair.first())).isEmpty();
    assertThat(file.run.verify().notes()).isEmpty();

    for (String order : List.of("exact", "any", "anywhere")) {
      file.run.rules("<order>" + order + "</order>");
      assertThat(file.complaint(pair.second())).as(order).contains(pair.shown());
    }
    assertThat(file.record(pair.second()).complaint(pair.first())).isNotEmpty();
  }

  @ParameterizedTest
  @MethodSource("pairs")
  void aFolderOfVersionOnePassesWithANoteUntilItIsRecordedAgain(OutputPair pair)
      throws IOException {
    Files.createDirectories(file.run.expectedFolder().getParent());
    Folders.copy(VERSION_ONE.resolve(pair.name()), file.run.expectedFolder());

    assertThat(file.complaint(pair.first())).isEmpty();
    assertThat(file.run.verify().notes())
        .singleElement()
        .asString()
        .contains("Only the lines of part", "mvn hadoop:record");
    assertThat(file.record(pair.first()).complaint(pair.second())).contains(pair.shown());
  }

  @Test
  void codecsMetadataDocsLayoutsAndFieldsThatAreNotWrittenDoNotCount() throws IOException {
    GenericData.Record documented = record("'int','doc':'How many.','default':0", 7);
    file.record(avro(record("'int'", 7)));
    assertThat(
            file.complaint(
                avro(documented.getSchema(), List.of(documented), CodecFactory.deflateCodec(9))))
        .isEmpty();

    GenericData.Record list = record("{'type':'array','items':'int'}", List.of(1, 2));
    assertThat(file.record(parquet(list)).complaint(parquet(list.getSchema(), List.of(list), true)))
        .isEmpty();

    file.record(sequence(YORK, TestWritables.Sale.of("york", 1999)));
    assertThat(
            file.complaint(
                sequence(
                    YORK, TestWritables.Sale.of("york", 1999), SequenceFile.CompressionType.BLOCK)))
        .isEmpty();
    assertThat(file.stored("part.txt")).isEqualTo("york\tyork\t#| value.cents=1999\n");
    assertThat(file.stored("_partwise.txt"))
        .endsWith(
            """
        version: 2

        file: part.txt
        - a SequenceFile
        - key: org.apache.hadoop.io.Text
        - value: dev.partwise.worker.output.TestWritables$Sale [String, int]
        """);
  }

  @Test
  void theIndexOfAMapFileMayChangeWithItsCodec() throws IOException {
    Function<SequenceFile.CompressionType, RecordWriters.Content> mapFile =
        compression ->
            path -> {
              try (MapFile.Writer out =
                  new MapFile.Writer(
                      RecordWriters.CONF,
                      new org.apache.hadoop.fs.Path(path + "-r-00000"),
                      MapFile.Writer.keyClass(Text.class),
                      MapFile.Writer.valueClass(Text.class),
                      MapFile.Writer.compression(compression, new DefaultCodec()))) {
                out.append(YORK, YORK);
              }
            };
    file.record(mapFile.apply(SequenceFile.CompressionType.NONE));
    assertThat(file.complaint(mapFile.apply(SequenceFile.CompressionType.BLOCK))).isEmpty();
  }

  @Test
  void aLineThatSaysAllStandsAlone() throws IOException {
    TestWritables.Labelled sale = new TestWritables.Labelled();
    sale.store = "york";
    sale.cents = 19;
    assertThat(file.record(sequence(NullWritable.get(), sale)).stored("part.txt"))
        .isEqualTo("Labelled{store='york', cents=19}\n");
    assertThat(file.record(sequence(YORK, new Text("a\tb\\c\nd"))).stored("part.txt"))
        .isEqualTo("york\ta\tb\\c\\nd\n");
    assertThat(file.record(avro(record("['null','string']", "\uFFFD"))).stored("part.txt"))
        .isEqualTo("{\"f\":\"\uFFFD\"}\n");
  }

  @Test
  void rulesSeeTheLineAlone() throws IOException {
    file.run.rules(
        "<files><file><path>part</path><everyLine>york\\tyork</everyLine><noLine>.*1999.*</noLine></file></files>");
    assertThat(file.complaint(sequence(YORK, TestWritables.Sale.of("york", 1999)))).isEmpty();
  }

  @Test
  void aMaskStillCoversAFieldInAnyFormAndNoOther() throws IOException {
    file.run.rules("<masks><mask>\\d+$</mask></masks>");
    file.record(sequence(YORK, TestWritables.Stamped.of(1_000, 1999)));

    assertThat(file.complaint(sequence(YORK, TestWritables.Stamped.of(9_876, 1999)))).isEmpty();
    assertThat(file.complaint(sequence(YORK, TestWritables.Stamped.of(9_876, 0))))
        .contains("cents=1999");
    file.run.rules("<masks><mask>\\d+$</mask><mask>cents=\\d+</mask></masks>");
    assertThat(file.complaint(sequence(YORK, TestWritables.Stamped.of(9_876, 0)))).isEmpty();
  }

  @Test
  void aToleranceKeepsTheUnitOfTheLineAndForgivesNoBranch() throws IOException {
    file.run.rules("<tolerance>1</tolerance>");
    file.record(sequence(YORK, TestWritables.Rounded.of(1999)));
    assertThat(file.complaint(sequence(YORK, TestWritables.Rounded.of(2050)))).isEmpty();
    assertThat(file.complaint(sequence(YORK, TestWritables.Rounded.of(2100)))).isNotEmpty();

    for (OutputPair pair : OutputPair.all()) {
      if (pair.name().matches("orc-(union|bytes)|avro-time")) {
        assertThat(file.record(pair.first()).complaint(pair.second())).contains(pair.shown());
      }
    }
  }

  @Test
  void avroInASequenceFileIsReadByTheFilesOwnSchema() throws IOException {
    file.record(avroSequence(schema("'double'"), 1.5));
    assertThat(file.stored("part.txt")).isEqualTo("york\t1.5\n");
    assertThat(file.complaint(avroSequence(schema("'double'"), 8.5))).contains("+ 1  york\t8.5");
    assertThat(file.complaint(avroSequence(schema("'float'"), 1.5f)))
        .contains("+ Avro value: float");

    Schema event = OutputPair.event(0).getSchema();
    file.record(avroSequence(event, OutputPair.event(0)));
    assertThat(file.complaint(avroSequence(event, OutputPair.event(1))))
        .contains("value.f.branch=Closed");
  }

  @Test
  void theFileOfFormsIsReadAsPeopleSaveIt() throws IOException {
    RecordWriters.Content sale = sequence(YORK, TestWritables.Sale.of("york", 1999));
    String forms = file.record(sale).stored("_partwise.txt");

    file.run.expected(
        "_partwise.txt",
        "\u00EF\u00BB\u00BF\n" + forms.replace("file:", "  File :").replace("\n", " \r\n\r\n"));
    assertThat(file.complaint(sale)).isEmpty();
    assertThat(Recorder.record(file.run.check(RecordGoal.CHECKS)).isEmpty()).isTrue();
    assertThat(file.complaint(sequence(YORK, TestWritables.Sale.of("york", 0))))
        .contains("cents=1999");

    file.run.expected("_partwise.txt", forms.replace("version: 2", "version: 3"));
    assertThatThrownBy(() -> file.complaint(sale)).hasMessageContaining("format version 3");
    file.run.expected("_partwise.txt", forms + "<<<<<<< HEAD\n");
    assertThatThrownBy(() -> file.complaint(sale)).hasMessageContaining("_partwise.txt:8");
  }
}
