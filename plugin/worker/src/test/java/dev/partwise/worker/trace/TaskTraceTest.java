package dev.partwise.worker.trace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.partwise.protocol.RunConditions;
import dev.partwise.protocol.TraceEvent;
import dev.partwise.worker.hook.Contexts;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TaskTraceTest {
  @TempDir private Path root;
  private TracedRun run;
  private Path words;

  @BeforeEach
  void startRun() throws IOException {
    run = new TracedRun(root);
    words = Files.writeString(root.resolve("input/words.txt"), "ant\nbee\ncat\n");
  }

  @AfterEach
  void endRun() throws IOException {
    run.end();
  }

  @Test
  void aMappersRecordComesFromSetupFromItsLineOrFromTheWholeTask() throws IOException {
    run.beginMap(0, words, 0);
    run.emit("header", "0", 0);
    run.read("ant");
    run.emit("ant", "1", 0);
    run.task().read(false);
    run.emit("total", "1", 0);

    long line = events(TraceEvent.Kind.READ).get(0).id();
    assertThat(events(TraceEvent.Kind.MAPPED))
        .extracting(TraceEvent::key, TraceEvent::parent)
        .containsExactly(
            tuple("header", TraceEvent.SET_UP),
            tuple("ant", line),
            tuple("total", TraceEvent.WHOLE_TASK));
  }

  @Test
  void aLineIsNotedOnceHoweverOftenTheMapperAsksForIt() throws IOException {
    run.beginMap(0, words, 0);
    run.read("ant");
    run.task().readValue(new Text("ant"));
    run.read("bee");

    assertThat(events(TraceEvent.Kind.READ))
        .extracting(TraceEvent::number, TraceEvent::text)
        .containsExactly(tuple(1L, "ant"), tuple(2L, "bee"));
  }

  @Test
  void aCallListsTenValuesAndCountsTheRest() throws IOException {
    run.beginReduce(3, Collections.nCopies(12, "ant=1").toArray(String[]::new));
    run.group("ant", Collections.nCopies(12, "1"));

    assertThat(events(TraceEvent.Kind.REDUCED))
        .extracting(TraceEvent::label, TraceEvent::key, TraceEvent::text)
        .containsExactly(
            tuple("reduce 3", "ant", "[1, 1, 1, 1, 1, 1, 1, 1, 1, 1 and 2 more]  wrote  nothing"));
  }

  @Test
  void textIsNumberedByItsLinesAndNotByItsRecords() throws IOException {
    run.beginReduce(0);
    run.open(root.resolve("output/part-r-00000"));
    run.write("one\ntwo");
    run.write("three");

    assertThat(events(TraceEvent.Kind.WRITTEN))
        .extracting(TraceEvent::label, TraceEvent::text)
        .containsExactly(
            tuple("part-r-00000:1", "one"),
            tuple("part-r-00000:2", "two"),
            tuple("part-r-00000:3", "three"));
  }

  @Test
  void aBinaryWriterMovesOnToItsNextFileOnceItHasClosedTheLast() throws IOException {
    AtomicBoolean closed = new AtomicBoolean();
    run.beginReduce(0);
    run.task().files().opened(root.resolve("output/first"), closed::get);
    writeBinary(new Text("ant"), new IntWritable(2));
    writeBinary(NullWritable.get(), new Text("bee"));
    closed.set(true);
    run.task().files().opened(root.resolve("output/second"), () -> false);
    writeBinary(new Text("cat"), null);

    assertThat(events(TraceEvent.Kind.WRITTEN))
        .extracting(TraceEvent::label, TraceEvent::text)
        .containsExactly(
            tuple("first:1", "ant\t2"), tuple("first:2", "bee"), tuple("second:1", "cat"));
  }

  @Test
  void noFileIsGuessedForAWriterThatHasSeveralOpen() throws IOException {
    run.beginReduce(0);
    run.task().files().opened(root.resolve("output/data"), () -> false);
    run.task().files().opened(root.resolve("output/index"), () -> false);
    writeBinary(new Text("ant"), null);

    assertThat(events(TraceEvent.Kind.WRITTEN))
        .extracting(TraceEvent::label)
        .containsExactly("output");
  }

  @Test
  void aRunThatIsNotTracedHasNoLog() throws IOException {
    run.end();

    assertThat(TraceLog.begin(Contexts.of(root.resolve("plain"), RunConditions.PLAIN).request()))
        .isNull();
    assertThat(root.resolve("plain")).doesNotExist();
  }

  private void writeBinary(Object key, Object value) {
    run.task().writing(null, null);
    run.task().wrote(this, key, value);
  }

  private List<TraceEvent> events(TraceEvent.Kind kind) throws IOException {
    run.end();
    Path file = run.folder().resolve(TraceEvent.FOLDER).resolve(TraceEvent.EVENTS);
    List<TraceEvent> events = new ArrayList<>();
    TraceEvent.readAll(file, events::add);
    return events.stream().filter(event -> event.kind() == kind).toList();
  }
}
