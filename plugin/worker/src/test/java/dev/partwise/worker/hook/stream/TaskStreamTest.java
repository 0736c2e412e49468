package dev.partwise.worker.hook.stream;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.RawKeyValueIterator;
import org.apache.hadoop.mapreduce.task.ReduceContextImpl;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class TaskStreamTest {
  private final List<String> heard = new ArrayList<>();
  private final InputPosition position = new InputPosition(SampleTasks.conf(1));
  private final Object hadoop = new Object();

  @AfterEach
  void endTask() {
    TaskStream.end(false);
  }

  @Test
  void listenersHearEachEventInTheGivenOrder() {
    begin("first ", "second ");

    WriteHooks.emitted(hadoop, new Text("ant"), new Text("1"), 2);
    TaskStream.end(true);

    assertThat(heard)
        .containsExactly(
            "first emitted ant=1 to 2",
            "second emitted ant=1 to 2",
            "first failed",
            "second failed");
  }

  @Test
  void nobodyHearsAfterTheEnd() {
    begin("");
    TaskStream.end(false);

    ReadHooks.reading(hadoop);

    assertThat(heard).containsExactly("ended");
    assertThat(TaskStream.position()).isNull();
  }

  @Test
  void aThreadThatTheTaskStartsSharesItsListeners() throws InterruptedException {
    begin("");

    finish(new Thread(() -> ReadHooks.reading(hadoop)));

    assertThat(heard).containsExactly("reading");
  }

  @Test
  void anotherThreadIsNotTakenForTheTask() throws InterruptedException {
    Thread driver = new Thread(() -> ReadHooks.reading(hadoop));
    begin("");

    finish(driver);

    assertThat(heard).isEmpty();
  }

  @Test
  void aTaskKeepsItsListenersWhenAnotherBeginsLater() throws InterruptedException {
    Thread other = new Thread(() -> begin("other "));
    begin("own ");
    finish(other);

    ReadHooks.reading(hadoop);

    assertThat(heard).containsExactly("own reading");
  }

  @Test
  void aListenerIsFoundByItsClass() {
    Recorder recorder = new Recorder("");
    TaskStream.begin(position, List.of(new RecordListener() {}, recorder));

    assertThat(TaskStream.listener(Recorder.class)).isSameAs(recorder);
    assertThat(TaskStream.listener(RecordListener.class)).isNull();
  }

  @Test
  void eachListenerGetsTheInputAsTheOneBeforeHasReplacedIt() throws IOException {
    begin("first ", "second ");

    assertThat(ReadHooks.getCurrentValue("line", hadoop)).isEqualTo("line''");
    assertThat(ReadHooks.getCurrentKey(null, hadoop)).isNull();
    assertThat(heard)
        .containsExactly(
            "first value line'", "second value line''", "first key null", "second key null");
  }

  @Test
  void theOldApisReaderGivesNoRecordAtItsEnd() {
    begin("");

    assertThat(ReadHooks.next(true, hadoop, 0, "line")).isTrue();
    assertThat(ReadHooks.next(false, hadoop, 0, "line")).isFalse();

    assertThat(heard).containsExactly("read true", "key 0", "value line", "read false");
    assertThat(position.chunk().count()).isEqualTo(1);
  }

  @Test
  void theFirstListenersCombinerIsOutermost() throws Throwable {
    begin("first ", "second ");
    MethodType type =
        MethodType.methodType(void.class, RawKeyValueIterator.class, OutputCollector.class);
    RecordListener.Combiner stock =
        (sorted, output) -> heard.add("combined " + SampleTasks.groups(sorted));

    GroupHooks.combine(
        MethodHandles.lookup().findVirtual(RecordListener.Combiner.class, "run", type),
        stock,
        SampleTasks.sorted("ant=1"),
        null);

    assertThat(heard)
        .containsExactly(
            "first before", "second before", "combined {ant=[1]}", "second after", "first after");
  }

  @Test
  void aGroupOfTheNewApiBeginsWithItsFirstValueOnly() throws Throwable {
    begin("");
    ReduceContextImpl<?, ?, ?, ?> context = SampleTasks.reduceContext("ant=1", "ant=2", "bee=3");

    for (int i = 0; i < 4; i++) {
      GroupHooks.nextKeyValue(context.nextKeyValue(), context);
    }
    GroupHooks.nextKey(false, context);

    assertThat(heard)
        .containsExactly(
            "group ant", "reached 1", "reached 2", "group bee", "reached 3", "group ended");
  }

  @Test
  void valuesAreUsedUpOnlyWhenNoneIsLeft() {
    begin("");

    assertThat(GroupHooks.hasNext(true, hadoop)).isTrue();
    assertThat(heard).isEmpty();
    assertThat(GroupHooks.hasNext(false, hadoop)).isFalse();
    assertThat(heard).containsExactly("used up");
  }

  @Test
  void aNamedOutputIsKnownByItsPath() {
    begin("");

    WriteHooks.wroteNamed(hadoop, "errors", "ant", "1", "errors/part");

    assertThat(heard).containsExactly("wrote ant=1 to errors/part");
  }

  private void begin(String... names) {
    TaskStream.begin(position, Stream.of(names).<RecordListener>map(Recorder::new).toList());
  }

  private static void finish(Thread thread) throws InterruptedException {
    thread.start();
    thread.join();
  }

  private final class Recorder implements RecordListener {
    private final String name;

    Recorder(String name) {
      this.name = name;
    }

    @Override
    public void reading() {
      heard.add(name + "reading");
    }

    @Override
    public void read(boolean more) {
      heard.add(name + "read " + more);
    }

    @Override
    public Object replace(Object input) {
      return input + "'";
    }

    @Override
    public void readKey(Object key) {
      heard.add(name + "key " + key);
    }

    @Override
    public void readValue(Object value) {
      heard.add(name + "value " + value);
    }

    @Override
    public void emitted(Object key, Object value, int partition) {
      heard.add(name + "emitted " + key + "=" + value + " to " + partition);
    }

    @Override
    public Combiner combining(Combiner next) {
      return (sorted, output) -> {
        heard.add(name + "before");
        next.run(sorted, output);
        heard.add(name + "after");
      };
    }

    @Override
    public void groupBegan(Object key) {
      heard.add(name + "group " + key);
    }

    @Override
    public void reachedValue(Object value) {
      heard.add(name + "reached " + value);
    }

    @Override
    public void valuesUsedUp() {
      heard.add(name + "used up");
    }

    @Override
    public void groupEnded() {
      heard.add(name + "group ended");
    }

    @Override
    public void wrote(Object writer, Object key, Object value) {
      heard.add(name + "wrote " + key + "=" + value + " to " + writer);
    }

    @Override
    public void taskEnded(boolean failed) {
      heard.add(name + (failed ? "failed" : "ended"));
    }
  }
}
