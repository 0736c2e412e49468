package dev.partwise.worker.hook.stream;

import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.protocol.RunConditions;
import dev.partwise.worker.hook.Contexts;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.lib.input.CombineFileSplit;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InputPositionTest {
  @TempDir private Path root;
  private final JobConf conf = SampleTasks.conf(1);
  private final InputPosition position = new InputPosition(conf);
  private final Object reader = new Object();

  @BeforeEach
  void startRun() throws IOException {
    Contexts.started(root, RunConditions.PLAIN);
  }

  @Test
  void aLineOfALaterSplitHasItsNumberInTheWholeFile() throws IOException {
    // The split starts within the second line, which belongs to the split before.
    openByLines(split("sales.txt", "one\ntwo\nthree\nfour\n", 5));

    readLine();
    readLine();

    assertThat(position.place()).isEqualTo("sales.txt:4");
  }

  @Test
  void earlierLinesAreCountedByTheJobsDelimiter() throws IOException {
    conf.set("textinputformat.record.delimiter", ";");
    openByLines(split("sales.txt", "one;two;three;four;", 5));

    readLine();

    assertThat(position.place()).isEqualTo("sales.txt record 3");
  }

  @Test
  void aLookupFileThatTheTaskReadsByLinesDoesNotCount() throws IOException {
    openByLines(split("sales.txt", "one\ntwo\n", 0));
    Object other = new Object();

    position.readsLines(other, split("stop.txt", "the\n", 0), null);
    position.gaveLine(other);
    readLine();

    assertThat(position.place()).isEqualTo("sales.txt:1");
  }

  @ParameterizedTest
  @CsvSource({"0, sales.seq:2", "5, sales.seq"})
  void binaryRecordsHaveANumberOnlyInTheFirstSplit(int start, String place) throws IOException {
    position.reads(split("sales.seq", "0123456789", start).toString());

    position.gaveRecord();
    position.gaveRecord();

    assertThat(position.place()).isEqualTo(place);
  }

  @Test
  void inputThatIsNoFileIsCountedInRecords() {
    position.reads("com.acme.RangeSplit@1f");

    position.gaveRecord();

    assertThat(position.place()).isEqualTo("record:1");
  }

  @Test
  void eachFileOfACombinedSplitIsCountedFromItsStart() throws IOException {
    FileSplit first = split("a.txt", "one\ntwo\n", 0);
    FileSplit second = split("b.txt", "three\n", 0);
    position.reads(
        new CombineFileSplit(
                new org.apache.hadoop.fs.Path[] {first.getPath(), second.getPath()},
                new long[] {8, 6})
            .toString());

    position.readsLines(reader, first, null);
    readLine();
    readLine();
    position.readsLines(reader, second, null);
    readLine();

    assertThat(position.place()).isEqualTo("b.txt:1");
    assertThat(position.files()).isEqualTo("combined files");
  }

  private FileSplit split(String name, String text, int start) throws IOException {
    return SampleTasks.split(Files.writeString(root.resolve("input").resolve(name), text), start);
  }

  private void openByLines(FileSplit split) {
    position.reads(split.toString());
    position.readsLines(reader, split, conf.get("textinputformat.record.delimiter"));
  }

  private void readLine() {
    position.gaveLine(reader);
    position.gaveRecord();
  }
}
