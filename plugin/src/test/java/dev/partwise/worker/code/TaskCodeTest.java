package dev.partwise.worker.code;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.FileInputStream;
import java.io.IOException;
import java.net.Socket;
import java.sql.DriverManager;
import java.text.SimpleDateFormat;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configured;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.io.ArrayWritable;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.WritableComparator;
import org.apache.hadoop.mapred.MapReduceBase;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.lib.chain.ChainMapper;
import org.apache.hadoop.mapreduce.lib.db.DBInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.output.TextOutputFormat;
import org.apache.hadoop.mapreduce.lib.reduce.IntSumReducer;
import org.apache.hadoop.util.Tool;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The tasks here are read, and never run. Each that is unsafe has a safe one that looks like it.
 */
class TaskCodeTest {
  abstract static class Words extends Mapper<Object, Text, Text, IntWritable> {}

  static class WritesOne extends Words {
    private static final IntWritable ONE = new IntWritable(1);

    @Override
    protected void map(Object key, Text line, Context context)
        throws IOException, InterruptedException {
      context.write(line, ONE);
    }
  }

  static class CollectsOne extends MapReduceBase
      implements org.apache.hadoop.mapred.Mapper<Object, Text, Text, IntWritable> {
    private static final IntWritable ONE = new IntWritable(1);

    @Override
    public void map(
        Object key, Text line, OutputCollector<Text, IntWritable> output, Reporter reporter)
        throws IOException {
      output.collect(line, ONE);
    }
  }

  static class SetsItsWritable extends Words {
    private static final IntWritable LENGTH = new IntWritable();

    @Override
    protected void map(Object key, Text line, Context context)
        throws IOException, InterruptedException {
      LENGTH.set(line.getLength());
      context.write(line, LENGTH);
    }
  }

  static class SetsItUnderAnotherName extends Words {
    private static final IntWritable LENGTH = new IntWritable();

    @Override
    protected void map(Object key, Text line, Context context)
        throws IOException, InterruptedException {
      IntWritable length = LENGTH;
      context.write(line, length);
      length.set(line.getLength());
    }
  }

  enum Size {
    SHORT(3),
    LONG(9);

    final int limit;

    Size(int limit) {
      this.limit = limit;
    }
  }

  static class ReadsConstants extends Words {
    private static final Logger LOG = LoggerFactory.getLogger(Driver.class);
    private static final Pattern SPACE = Pattern.compile(" ");
    private static final Set<String> STOP = Set.of("a", "the");
    private static String setByTheDriver = "";

    int limit(String line) {
      LOG.debug(setByTheDriver + STOP.contains(SPACE.split(line, -1)[0]));
      return switch (Size.values()[0]) {
        case SHORT -> Size.SHORT.limit;
        case LONG -> 0;
      };
    }
  }

  static class Counts extends Words {
    private static int seen;

    void see() {
      List.of(1).forEach(each -> seen += each);
    }
  }

  static class InheritsACount extends Counts {}

  static class Caches extends Words {
    private static final Set<String> SEEN = new HashSet<>();

    boolean isNew(String word) {
      return SEEN.add(word);
    }
  }

  static class KeepsFormats extends Words {
    private static final List<SimpleDateFormat> FORMATS =
        List.of(new SimpleDateFormat("yyyy", Locale.ROOT));
    final Object format = FORMATS.get(0);
  }

  static class KeepsAnArray extends Words {
    private static final int[] TOTALS = new int[2];
    final int[] totals = TOTALS;
  }

  enum Tally {
    ALL;

    int count;
  }

  static class CountsInAnEnum extends Words {
    final int count = Tally.ALL.count++;
  }

  static class Driver extends Configured implements Tool {
    private static int runs;

    @Override
    public int run(String[] args) throws IOException {
      FileSystem.get(getConf()).delete(new org.apache.hadoop.fs.Path(args[1]), true);
      return runs++;
    }

    static String tidy(String word) {
      return word.strip();
    }

    static int next() {
      return runs++;
    }
  }

  static class CallsItsDriver extends Words {
    final String word = Driver.tidy(" a");
  }

  static class CountsInItsDriver extends Words {
    final int number = Driver.next();
  }

  static class ReadsThroughHadoop extends Words {
    @Override
    protected void setup(Context context) throws IOException {
      FileSystem.get(context.getConfiguration())
          .open(new org.apache.hadoop.fs.Path("stop.txt"))
          .close();
    }
  }

  static class ReadsALocalFile extends Words {
    @Override
    protected void setup(Context context) throws IOException {
      new FileInputStream("stop.txt").close();
    }
  }

  static class WritesInItsWorkFolder extends Words {
    @Override
    protected void setup(Context context) throws IOException, InterruptedException {
      FileSystem.get(context.getConfiguration())
          .create(FileOutputFormat.getPathForWorkFile(context, "side", ""))
          .close();
    }
  }

  static class WritesAFixedFile extends Words {
    @Override
    protected void setup(Context context) throws IOException {
      FileSystem.get(context.getConfiguration())
          .create(new org.apache.hadoop.fs.Path("side.txt"))
          .close();
    }
  }

  static class Connects extends Words {
    final Object socket = new Socket();
  }

  static class UsesJdbc extends Words {
    final Object drivers = DriverManager.getDrivers();
  }

  static class FindsAClass extends Words {
    @Override
    protected void setup(Context context) {
      context.getConfiguration().getClassByNameOrNull(context.getJobName());
    }
  }

  static class RegisteredKey extends Text {
    static {
      WritableComparator.define(
          RegisteredKey.class, new WritableComparator(RegisteredKey.class, true) {});
    }
  }

  static class NamesSuchAKey extends Words {
    final Object keys = new ArrayWritable(RegisteredKey.class);
  }

  @ParameterizedTest
  @ValueSource(
      classes = {
        WritesOne.class,
        CollectsOne.class,
        ReadsConstants.class,
        CallsItsDriver.class,
        ReadsThroughHadoop.class,
        WritesInItsWorkFolder.class,
        IntSumReducer.class,
        TextOutputFormat.class
      })
  void tasksThatCannotMeetMayRunAtOnce(Class<?> type) {
    assertThat(obstacle(type.getName())).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "SetsItsWritable, SetsItsWritable.LENGTH could change",
    "SetsItUnderAnotherName, Name.LENGTH could change",
    "Counts, Counts.seen could change",
    "InheritsACount, Counts.seen could change",
    "Caches, Caches.SEEN could change",
    "KeepsFormats, KeepsFormats.FORMATS could change",
    "KeepsAnArray, KeepsAnArray.TOTALS could change",
    "CountsInAnEnum, Tally.ALL could change",
    "CountsInItsDriver, Driver.runs could change",
    "ReadsALocalFile, uses java.io.FileInputStream",
    "WritesAFixedFile, FileSystem.create outside the task's work folder",
    "Connects, uses java.net.Socket",
    "UsesJdbc, uses java.sql.DriverManager",
    "FindsAClass, Configuration.getClassByNameOrNull",
    "RegisteredKey, WritableComparator.define",
    "NamesSuchAKey, WritableComparator.define",
    "Missing, cannot be read"
  })
  void anyOthersRunOneAtATime(String name, String reason) {
    assertThat(obstacle(TaskCodeTest.class.getName() + "$" + name).orElseThrow()).contains(reason);
  }

  @ParameterizedTest
  @ValueSource(classes = {DBInputFormat.class, ChainMapper.class})
  void soDoThoseOfHadoopsOwnThatAreNotKnownToBeSafe(Class<?> type) {
    assertThat(obstacle(type.getName())).contains("the job uses " + type.getName());
  }

  @Test
  void aUsersClassIsNotTakenForHadoopsByItsPackage() {
    List<String> named = List.of(IntSumReducer.class.getName());

    assertThat(
            TaskCode.obstacle(TaskCodeTest.class.getClassLoader(), named::contains, named)
                .orElseThrow())
        .endsWith("IntSumReducer is in one of Hadoop's packages");
  }

  private static Optional<String> obstacle(String type) {
    return TaskCode.obstacle(TaskCodeTest.class.getClassLoader(), name -> false, List.of(type));
  }
}
