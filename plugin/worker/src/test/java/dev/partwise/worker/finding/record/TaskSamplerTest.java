package dev.partwise.worker.finding.record;

import static org.assertj.core.api.Assertions.assertThat;

import com.acme.MeanReducer;
import dev.partwise.protocol.Clue;
import dev.partwise.protocol.Detail;
import dev.partwise.protocol.JobFlow;
import dev.partwise.protocol.Observation;
import dev.partwise.protocol.RecordSummary;
import dev.partwise.protocol.RunConditions;
import dev.partwise.protocol.SubmittedJob;
import dev.partwise.worker.driver.classloading.PrivateMembers;
import dev.partwise.worker.hook.Contexts;
import dev.partwise.worker.hook.Reported;
import dev.partwise.worker.hook.RunContext;
import dev.partwise.worker.hook.stream.InputPosition;
import dev.partwise.worker.hook.stream.ReadHooks;
import dev.partwise.worker.hook.stream.RecordListener;
import dev.partwise.worker.hook.stream.SampleTasks;
import dev.partwise.worker.hook.stream.TaskStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.io.WritableComparator;
import org.apache.hadoop.mapred.Counters;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.RawKeyValueIterator;
import org.apache.hadoop.mapred.Task;
import org.apache.hadoop.mapreduce.TaskCounter;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TaskSamplerTest {
  @TempDir private Path root;
  private final JobConf conf = SampleTasks.conf(2);
  private RunContext run;
  private RecordChecks records;

  @BeforeEach
  void startRun() throws IOException {
    run = Contexts.started(root, RunConditions.PLAIN);
    records = run.get(RecordChecks.class);
  }

  @AfterEach
  void endTask() {
    TaskStream.end(false);
  }

  @Test
  void theFlowAddsUpWhatEachTaskSentAndWrote() {
    map(0, "a.txt", 0, 1, 1);
    map(1, "b.txt", 1);
    Task reducer = SampleTasks.reduce(1, 1);
    counters(reducer).incrCounter(TaskCounter.REDUCE_OUTPUT_RECORDS, 2);
    listenTo(reducer).taskEnded(false);

    assertThat(found(JobFlow.class))
        .containsExactly(
            new JobFlow(
                0,
                List.of(
                    new JobFlow.MapTask(0, "a.txt", 1, 3, List.of(1L, 2L)),
                    new JobFlow.MapTask(1, "b.txt", 1, 1, List.of(0L, 1L))),
                List.of(1L, 3L),
                List.of(0L, 2L)));
  }

  @Test
  void manyReducersAreCountedInGroupsOfNeighbours() {
    conf.setNumReduceTasks(24);

    map(0, "a.txt", 0, 1, 23);

    JobFlow flow = found(JobFlow.class).get(0);
    assertThat(flow.maps().get(0).sent()).hasSize(12).startsWith(2L, 0L).endsWith(0L, 1L);
    assertThat(flow.partitions()).hasSize(24).startsWith(1L, 1L, 0L).endsWith(0L, 1L);
  }

  @Test
  void aFailedMapperLeavesItsRecordAndItsPlace() {
    beginMap(SampleTasks.map(1, 3), "sales.txt");
    read("fine");
    read("12;oops");
    TaskStream.end(true);

    assertThat(found(Clue.class))
        .containsExactly(new Clue.FailedOn("map 3", "sales.txt:2", "12;oops", null));
    assertThat(found(false))
        .as("if the driver recovers")
        .hasOnlyElementsOfTypes(JobFlow.class, RecordSummary.class);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aFailureInTheReaderOrInCleanupIsNotBlamedOnTheLastRecord(boolean inCleanup) {
    beginMap(SampleTasks.map(1, 0), "sales.txt");
    read("fine");
    ReadHooks.reading(this);
    if (inCleanup) {
      ReadHooks.nextKeyValue(false, this);
    }
    TaskStream.end(true);

    assertThat(found(Clue.class)).isEmpty();
  }

  @Test
  void aCombinersGroupDoesNotReplaceTheMappersRecord() {
    RecordListener task = beginMap(SampleTasks.map(1, 0), "sales.txt");
    read("12;oops");
    task.groupBegan(new Text("ant"));
    task.reachedValue(new Text("1"));
    task.groupEnded();
    TaskStream.end(true);

    assertThat(found(Clue.class))
        .containsExactly(new Clue.FailedOn("map 0", "sales.txt:1", "12;oops", null));
  }

  @Test
  void aFailedReducerLeavesItsKeyAndTheValueThatItHadReachedInThatGroup() {
    for (int number = 0; number < 2; number++) {
      RecordListener task = listenTo(SampleTasks.reduce(1, number));
      task.groupBegan(new Text("ant"));
      task.reachedValue(new IntWritable(7));
      if (number == 1) {
        task.groupBegan(new Text("bee"));
      }
      task.taskEnded(true);
    }

    assertThat(found(Clue.class))
        .containsExactly(
            new Clue.FailedOn("reduce 0", "", "key ant, value 7", "ant"),
            new Clue.FailedOn("reduce 1", "", "key bee", "bee"));
  }

  @Test
  void aJobThatWroteNothingShowsTheFirstRecordOfItsFirstTask() {
    for (int number : new int[] {1, 0, 2}) {
      beginMap(SampleTasks.map(1, number), "sales.txt");
      read("first of " + number);
      read("second of " + number);
      TaskStream.end(false);
    }
    SubmittedJob empty = new SubmittedJob("words", null, 2, null, false, List.of(), null);

    assertThat(records.examine(List.of(empty), List.of(), List.of(), false))
        .containsExactly(new Observation.FirstRecord("words", "first of 0"));
  }

  @Test
  void theLargestOfTheJobsOwnCounterGroupsIsAClue() {
    Task task = SampleTasks.reduce(1, 0);
    for (TaskCounter hadoops : TaskCounter.values()) {
      counters(task).incrCounter(hadoops, 1);
    }
    counters(task).incrCounter("Errors", "malformed", 1);
    for (int i = 0; i < 5; i++) {
      counters(task).incrCounter("Customers", "customer " + i, 1);
    }

    listenTo(task).taskEnded(true);

    assertThat(found(Clue.class)).containsExactly(new Clue.LargestCounterGroup("Customers", 5));
  }

  @Test
  void aSequenceFileThatIsReadByLinesIsNoted() throws IOException {
    Path binary = Files.writeString(root.resolve("input/sales.seq"), "SEQ\6 and records");
    Path text = Files.writeString(root.resolve("input/sales.txt"), "SEQUEL,12\n");
    RecordListener task = listenTo(SampleTasks.map(1, 0));

    task.readsLines(SampleTasks.split(text, 0));
    task.readsLines(SampleTasks.split(binary, 0));

    assertThat(Reported.only(run.observations().all()))
        .contains(
            "FAILS wrong-input-format", "TextInputFormat read " + binary, "it is a SequenceFile");
  }

  @Test
  void aCombinersOwnKeyThatBreaksTheOrderIsFound() throws Throwable {
    combine("zebra", "bee");

    assertThat(Reported.only(found(true)))
        .contains(
            "FAILS combiner-changes-key",
            "com.acme.Sum",
            "is out of order",
            "given: ant\nwritten: zebra");
  }

  @Test
  void aCombinersOwnKeyThatBelongsToAnotherReducerIsFound() throws Throwable {
    // Adding one to the last byte flips the parity of the hash, and so changes the partition.
    combine("anu", "bee");

    assertThat(Reported.only(found(true)))
        .contains("belongs to another reducer", "given: ant\nwritten: anu");
  }

  @Test
  void aCombinerThatKeepsItsKeysIsSound() throws Throwable {
    combine("ant", "bee");

    assertThat(found(true)).hasOnlyElementsOfTypes(JobFlow.class, RecordSummary.class);
  }

  @Test
  void aGroupThatReachesTwoReducersIsFound() throws IOException {
    conf.setOutputValueGroupingComparator(ByInitial.class);

    SampleTasks.groups(
        listenTo(SampleTasks.reduce(1, 0)).shuffled(SampleTasks.sorted("ant=1", "bee=1")));
    SampleTasks.groups(listenTo(SampleTasks.reduce(1, 1)).shuffled(SampleTasks.sorted("ape=1")));

    assertThat(Reported.only(found(true)))
        .contains(
            "WARNS group-split",
            ByInitial.class.getName() + ".compare",
            "reduce 0: ant\nreduce 1: ape",
            "Set a partitioner");
  }

  @Test
  void keysInHadoopsOwnOrderAreNotSampled() {
    RawKeyValueIterator sorted = SampleTasks.sorted("ant=1");

    assertThat(listenTo(SampleTasks.reduce(1, 0)).shuffled(sorted)).isSameAs(sorted);
  }

  @Test
  void aSecondLoopOverTheValuesOfEveryGroupIsFound() {
    loopTwiceInTwoGroups(task -> {});

    assertThat(Reported.only(found(true))).contains("FAILS values-read-twice", "such as \"ant\"");
    assertThat(Reported.fault(found(true)).finding().details())
        .map(loop -> ((Detail.Section) loop).details().toString())
        .doesNotHaveDuplicates()
        .allMatch(frame -> frame.contains("MeanReducer.sumAndThenCount"));
  }

  @Test
  void oneGroupWithASingleLoopClearsTheReducer() {
    loopTwiceInTwoGroups(
        task -> {
          task.groupBegan(new Text("cat"));
          task.valuesUsedUp();
        });

    assertThat(found(true)).hasOnlyElementsOfTypes(JobFlow.class, RecordSummary.class);
  }

  @Test
  void aReducerThatRewindsItsValuesMayLoopTwice() {
    loopTwiceInTwoGroups(RecordListener::valuesRewound);

    assertThat(found(true)).hasOnlyElementsOfTypes(JobFlow.class, RecordSummary.class);
  }

  private RecordListener listenTo(Task task) {
    return records.listenTo(task, conf, new InputPosition(conf)).get(0);
  }

  private RecordListener beginMap(Task task, String file) {
    InputPosition position = new InputPosition(conf);
    position.reads(SampleTasks.split(root.resolve("input").resolve(file), 0).toString());
    RecordListener listener = records.listenTo(task, conf, position).get(0);
    TaskStream.begin(position, List.of(listener));
    return listener;
  }

  private void read(String line) {
    ReadHooks.reading(this);
    ReadHooks.next(true, this, new LongWritable(), new Text(line));
  }

  private void map(int number, String file, int... partitions) {
    Task task = SampleTasks.map(1, number);
    RecordListener listener = beginMap(task, file);
    for (int partition : partitions) {
      listener.emitted(new Text("ant"), new Text("1"), partition);
    }
    counters(task).incrCounter(TaskCounter.MAP_INPUT_RECORDS, 1);
    counters(task).incrCounter(TaskCounter.MAP_OUTPUT_RECORDS, partitions.length);
    TaskStream.end(false);
  }

  /** Runs a combiner that receives the keys "ant" and "bee", and writes the given keys instead. */
  private void combine(String... written) throws Throwable {
    conf.set("mapred.combiner.class", "com.acme.Sum");
    RecordListener task = listenTo(SampleTasks.map(1, 0));
    task.combining(
            (sorted, output) -> {
              for (int i = 0; sorted.next(); i++) {
                task.combined(new Text(written[i]), new Text("1"));
              }
            })
        .run(SampleTasks.sorted("ant=1", "bee=1"), null);
  }

  private void loopTwiceInTwoGroups(Consumer<RecordListener> afterwards) {
    RecordListener task = listenTo(SampleTasks.reduce(1, 0));
    task.shuffled(SampleTasks.sorted());
    for (String key : List.of("ant", "bee")) {
      task.groupBegan(new Text(key));
      Iterator<Integer> values = List.of(1, 2).iterator();
      MeanReducer.sumAndThenCount(
          () ->
              new Iterator<>() {
                @Override
                public boolean hasNext() {
                  if (!values.hasNext()) {
                    task.valuesUsedUp();
                  }
                  return values.hasNext();
                }

                @Override
                public Integer next() {
                  return values.next();
                }
              });
    }
    afterwards.accept(task);
    task.taskEnded(false);
  }

  private List<Observation> found(boolean failed) {
    return records.examine(List.of(), List.of(SampleTasks.jobId(1)), List.of(conf), failed);
  }

  private <T> List<T> found(Class<T> type) {
    return found(true).stream().filter(type::isInstance).map(type::cast).toList();
  }

  private static Counters counters(Task task) {
    return (Counters) PrivateMembers.get(Task.class, "counters", task);
  }

  static final class ByInitial extends WritableComparator {
    ByInitial() {
      super(Text.class, true);
    }

    @Override
    @SuppressWarnings("rawtypes") // The signature must match Hadoop's declaration.
    public int compare(WritableComparable left, WritableComparable right) {
      return ((Text) left).charAt(0) - ((Text) right).charAt(0);
    }
  }
}
