package dev.partwise.worker.condition;

import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.protocol.Condition;
import dev.partwise.protocol.Observation;
import dev.partwise.protocol.RunConditions;
import dev.partwise.worker.hook.Contexts;
import dev.partwise.worker.hook.stream.RecordListener;
import dev.partwise.worker.hook.stream.SampleTasks;
import java.io.ByteArrayInputStream;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.io.WritableUtils;
import org.apache.hadoop.io.serializer.Deserializer;
import org.apache.hadoop.io.serializer.SerializationFactory;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.lib.IdentityMapper;
import org.apache.hadoop.mapreduce.task.ReduceContextImpl;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FreshObjectsTest {
  @TempDir private Path root;
  private RecordListener fresh;

  @BeforeEach
  void startRun() throws IOException {
    Contexts.started(
        root,
        new RunConditions(
            Set.of(Condition.FRESH_OBJECTS), 1, false, RunConditions.Recording.NOTHING));
    ClusterConditions.current().enter(() -> false);
    fresh = ClusterConditions.current().listeners(new JobConf()).get(0);
  }

  @AfterEach
  void liftCondition() {
    ClusterConditions.current().leave();
  }

  @Test
  void aMapperGetsOneCopyForEachRecord() throws IOException {
    Text reused = new Text("first");
    Object first = fresh.replace(reused);
    assertThat(fresh.replace(reused)).isSameAs(first);

    fresh.reading();
    reused.set("second");

    assertThat(fresh.replace(reused)).isNotSameAs(reused).hasToString("second");
    assertThat(first).hasToString("first");
    assertThat(ClusterConditions.current().leave())
        .containsExactly(new Observation.Effect(Condition.FRESH_OBJECTS, 2, null, null));
  }

  @Test
  void theArrayOfACopyEndsWithItsContent() throws IOException {
    BytesWritable bytes = new BytesWritable(new byte[] {1, 2, 3, 4, 5, 6}, 4);

    assertThat(((BytesWritable) fresh.replace(bytes)).getBytes()).containsExactly(1, 2, 3, 4);
  }

  @Test
  void inputThatMayNotSurviveACopyStaysAsItIs() throws IOException {
    for (Object input : List.of(new Text("a subclass") {}, NullWritable.get(), new ArrayList<>())) {
      assertThat(fresh.replace(input)).isSameAs(input);
    }
  }

  @Test
  void aMapperOfTheOldApiGetsCopiesOnlyUnderTheCondition() throws IOException {
    Text line = new Text("line");
    List<Object> got = new ArrayList<>();

    FreshObjects.map(
        new IdentityMapper<>(), new LongWritable(), line, (key, value) -> got.add(value), null);
    ClusterConditions.current().leave();
    FreshObjects.map(
        new IdentityMapper<>(), new LongWritable(), line, (key, value) -> got.add(value), null);

    assertThat(got.get(0)).isEqualTo(line).isNotSameAs(line);
    assertThat(got.get(1)).isSameAs(line);
  }

  @Test
  void aReducerCanKeepEachValueAndTheKeyOfEachGroup() throws Exception {
    ReduceContextImpl<Text, Text, Text, Text> context =
        SampleTasks.reduceContext("ant=1", "ant=2", "bee=3");
    List<Text> keys = new ArrayList<>();
    List<Text> values = new ArrayList<>();

    for (fresh.deserializing(context); context.nextKeyValue(); fresh.deserializing(context)) {
      keys.add(context.getCurrentKey());
      values.add(context.getCurrentValue());
    }

    assertThat(values).hasToString("[1, 2, 3]");
    assertThat(keys).hasToString("[ant, ant, bee]");
    assertThat(keys.get(1)).isSameAs(keys.get(0));
  }

  @Test
  @SuppressWarnings("unchecked") // The hook takes a deserializer of any type.
  void theArraysInsideAUsersWritableAreTrimmedToo() throws IOException {
    Photo old = new Photo();
    old.data.set(new byte[] {1, 2, 3, 4}, 0, 4);
    Deserializer<?> deserializer =
        new SerializationFactory(SampleTasks.conf(1)).getDeserializer(Photo.class);
    deserializer.open(new ByteArrayInputStream(WritableUtils.toByteArray(old)));

    Photo read = (Photo) FreshObjects.deserializeAnew((Deserializer<Object>) deserializer, old);

    assertThat(read).isNotSameAs(old);
    assertThat(read.data.getBytes()).containsExactly(1, 2, 3, 4);
  }

  static final class Photo implements Writable {
    private final BytesWritable data = new BytesWritable();

    @Override
    public void write(DataOutput out) throws IOException {
      data.write(out);
    }

    @Override
    public void readFields(DataInput in) throws IOException {
      data.readFields(in);
    }
  }
}
