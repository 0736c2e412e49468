package dev.partwise.junit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.acme.OldShops;
import com.acme.Sale;
import com.acme.Shops;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.io.InputStream;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.zip.GZIPInputStream;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.TaskCounter;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.apache.hadoop.mapreduce.lib.map.InverseMapper;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.output.MultipleOutputs;
import org.junit.jupiter.api.Test;

class MapperTesterTest {
  /** The body of a mapper. */
  interface Body<K> {
    void map(K key, Text value, Mapper<K, Text, Object, Object>.Context context)
        throws IOException, InterruptedException;
  }

  static class Given<K> extends Mapper<K, Text, Object, Object> {
    private final Body<K> body;

    Given(Body<K> body) {
      this.body = body;
    }

    @Override
    protected void map(K key, Text value, Context context)
        throws IOException, InterruptedException {
      body.map(key, value, context);
    }
  }

  /** Reads its two fields in the wrong order. */
  static class Swapped implements Writable {
    int first = 1;
    int second = 2;

    @Override
    public void write(DataOutput out) throws IOException {
      out.writeInt(first);
      out.writeInt(second);
    }

    @Override
    public void readFields(DataInput in) throws IOException {
      second = in.readInt();
      first = in.readInt();
    }

    @Override
    public String toString() {
      return first + "," + second;
    }
  }

  /** Leaves half of its bytes unread. */
  static class HalfRead extends Swapped {
    @Override
    public void readFields(DataInput in) throws IOException {
      first = in.readInt();
    }
  }

  @Test
  void linesComeWithTheirOffsetsAndSettingsAndCountersWork() {
    TaskResult<Sale, IntWritable> result =
        MapperTester.of(new Shops.Reads())
            .set("shops.factor", "2")
            .lines("köln 5", "oops")
            .lines("york 1")
            .run();

    result
        .assertRecords("köln:10\t10", "york:2\t2")
        .assertFile("bad-m-00000", "8\toops")
        .assertFiles("part-m-00000", "bad-m-00000")
        .assertCounter(Shops.Lines.BAD, 1)
        .assertCounter(TaskCounter.MAP_INPUT_RECORDS, 3);
    assertThat(result.records()).map(record -> record.getValue().get()).containsExactly(10, 2);
  }

  @Test
  void theOldApiHasItsNamedAndMultiNamedOutputs() {
    MapperTester.of(new OldShops.Reads())
        .lines("york 5", "oops")
        .run()
        .assertRecords("york:5\t5")
        .assertFiles("part-00000", "bad-m-00000", "length_of4-m-00000")
        .assertFile("length_of4-m-00000", "7\toops")
        .assertCounter(Shops.Lines.GOOD, 1);
  }

  @Test
  void aMapperWithTextKeysGetsEachLineSplitAtTheSeparator() {
    MapperTester.of(new Given<Text>((key, value, context) -> context.write(value, key)) {})
        .set("mapreduce.input.keyvaluelinerecordreader.key.value.separator", ";")
        .lines("a;b;c", "d")
        .run()
        .assertRecords("b;c\ta", "\td");
  }

  @Test
  void linesAreRefusedForAMapperThatReadsSomethingElse() {
    assertThatThrownBy(
            MapperTester.of(new Given<IntWritable>((key, value, context) -> {}) {}).lines("1")::run)
        .hasMessageContainingAll("<IntWritable, Text>", "record(key, value)");
  }

  @Test
  void aRecordIsTakenAsItWasWhenItWasAdded() {
    Text word = new Text("fig");
    MapperTester<Text, IntWritable, IntWritable, Text> tester =
        MapperTester.of(new InverseMapper<Text, IntWritable>()).record(word, new IntWritable(1));
    word.set("lime");

    tester.record(word, new IntWritable(2)).run().assertRecords("1\tfig", "2\tlime");
  }

  @Test
  void aMapperThatKeepsItsValuesFindsThemOverwritten() {
    List<Text> ofLines = new ArrayList<>();
    List<Text> ofRecords = new ArrayList<>();

    mapping((key, value, context) -> ofLines.add(value)).lines("a", "b").run();
    mapping((key, value, context) -> ofRecords.add(value))
        .record(NullWritable.get(), new Text("a"))
        .record(NullWritable.get(), new Text("b"))
        .run();

    assertThat(ofLines).hasSize(2).containsOnly(ofLines.get(1));
    assertThat(ofRecords).map(Text::toString).containsExactly("b", "b");
  }

  @Test
  void recordsGoThroughSerializationUnlessThereIsNoReducer() {
    MapperTester<Object, Text, Object, Object> tester =
        mapping((key, value, context) -> context.write(value, new Swapped())).lines("a");

    tester.run().assertRecords("a\t2,1");
    tester.set("mapreduce.job.reduces", "0").run().assertRecords("a\t1,2");
  }

  @Test
  void aValueThatNoReducerCouldReadIsNamed() {
    assertThatThrownBy(
            mapping((key, value, context) -> context.write(value, new IntWritable() {})).lines("a")
                ::run)
        .isInstanceOf(AssertionError.class)
        .hasMessageContainingAll("a reducer could not read", "mapreduce.job.reduces");
  }

  @Test
  void whatNoShuffleTakesFailsUnlessThereIsNoReducer() {
    Map<String, Body<Object>> bodies =
        Map.of(
            "a value that is null", (key, value, context) -> context.write(value, null),
            "a key that is a java.lang.String", (key, value, context) -> context.write("a", value),
            "values of two classes",
                (key, value, context) -> context.write(value, value.getLength() == 1 ? value : key),
            "read only 4 of the 8 bytes",
                (key, value, context) -> context.write(value, new HalfRead()));

    bodies.forEach(
        (words, body) -> {
          assertThatThrownBy(mapping(body).lines("a", "bc")::run)
              .isInstanceOf(AssertionError.class)
              .hasMessageContaining(words);
          assertThat(mapping(body).set("mapreduce.job.reduces", "0").lines("a", "bc").run().lines())
              .hasSize(2);
        });
  }

  @Test
  void anObjectThatCannotBeCopiedAndIsUsedAgainIsNotPassedOffAsARecord() {
    StringBuilder reused = new StringBuilder();
    TaskResult<Object, Object> result =
        mapping((key, value, context) -> context.write(reused.append(value), null))
            .set("mapreduce.job.reduces", "0")
            .lines("a", "b")
            .run();

    assertThatThrownBy(result.assertRecords("a", "ab")::records)
        .hasMessageContaining("was modified after it had been used");
  }

  @Test
  void pathsAreReadAsHadoopReadsThem() {
    Function<String, MapperTester<Object, Text, Object, Object>> filing =
        line ->
            mapping(
                    (key, value, context) -> {
                      MultipleOutputs<Object, Object> outputs = new MultipleOutputs<>(context);
                      outputs.write(
                          key,
                          value,
                          value
                              .toString()
                              .replace("$", FileOutputFormat.getOutputPath(context).toString()));
                      outputs.close();
                    })
                .lines(line.split(" "));

    filing.apply("./b/part $/c/part").run().assertFiles("b/part-m-00000", "c/part-m-00000");
    assertThatThrownBy(filing.apply("a/part a//part")::run)
        .hasMessageContaining("opened a/part-m-00000 twice");
    assertThatThrownBy(filing.apply("12:30/part")::run)
        .hasCauseInstanceOf(URISyntaxException.class);
  }

  @Test
  void namesThatTheTestDeclaresAreTheOnlyOnes() {
    mapping(
            (key, value, context) ->
                context.write(
                    value,
                    new Text(context.getConfiguration().get("mapreduce.multipleoutputs", ""))))
        .set("mapreduce.multipleoutputs", "errors")
        .lines("a")
        .run()
        .assertRecords("a\terrors");
  }

  @Test
  void aCacheFileMayHaveALinkAndAnInputFileACodec() {
    mapping(
            (key, value, context) -> {
              try (InputStream in =
                  new GZIPInputStream(
                      Files.newInputStream(
                          Path.of(((FileSplit) context.getInputSplit()).getPath().toUri())))) {
                context.write(
                    new Text(Files.readString(Path.of(context.getCacheFiles()[0].getFragment()))),
                    new Text(in.readNBytes(1)));
              }
            })
        .cacheFile("stop.txt#stop", "the")
        .inputFile("a.gz")
        .lines("a")
        .run()
        .assertRecords("the\ta");
  }

  @Test
  void theSplitHasTheGivenNameAndCanBeOpened() {
    mapping(
            (key, value, context) -> {
              org.apache.hadoop.fs.Path file = ((FileSplit) context.getInputSplit()).getPath();
              context.write(
                  new Text(file.getParent().getName() + "/" + file.getName()),
                  new IntWritable(
                      file.getFileSystem(context.getConfiguration()).open(file).readByte()));
            })
        .inputFile("2024/all sales.csv")
        .lines("A")
        .run()
        .assertRecords("2024/all sales.csv\t65");
  }

  @Test
  void aCacheFileIsFoundByItsAddressAndByItsNameAndThenRemoved() {
    mapping(
            (key, value, context) ->
                context.write(
                    new Text(Files.readString(Path.of(context.getCacheFiles()[0]))),
                    new Text(Files.readString(Path.of("stop words.txt")))))
        .cacheFile("stop words.txt", "the")
        .lines("a")
        .run()
        .assertRecords("the\tthe");

    assertThat(Path.of("stop words.txt")).doesNotExist();
  }

  @Test
  void aFileOfTheProjectWithTheSameNameIsNeitherReplacedNorRemoved() {
    MapperTester<Object, Text, Object, Object> tester =
        mapping((key, value, context) -> {}).lines("a");

    tester.cacheFile(Path.of("pom.xml")).run();
    assertThatThrownBy(tester.cacheFile("pom.xml", "other")::run)
        .hasMessageContaining("pom.xml already exists with other content");
    assertThat(Path.of("pom.xml")).content().contains("partwise-junit");
  }

  @Test
  void anOutputMayBeNamedByAPathOrAfterTheData() {
    mapping(
            (key, value, context) -> {
              MultipleOutputs<Object, Object> outputs = new MultipleOutputs<>(context);
              outputs.write(NullWritable.get(), value, value + "/part");
              outputs.write(value.toString().toLowerCase(Locale.ROOT), key, value);
              outputs.close();
            })
        .lines("Zw", "Qx")
        .run()
        .assertRecords()
        .assertFiles("Zw/part-m-00000", "Qx/part-m-00000", "zw-m-00000", "qx-m-00000")
        .assertFile("Qx/part-m-00000", "Qx");
  }

  @Test
  void aNameThatIsPutTogetherHasToBeDeclared() {
    MapperTester<Object, Text, Object, Object> tester =
        mapping(
                (key, value, context) -> {
                  MultipleOutputs<Object, Object> outputs = new MultipleOutputs<>(context);
                  outputs.write("year" + value, key, value);
                  outputs.close();
                })
            .lines("1950");

    // This class's own constants count as names, so none of them may spell this one.
    String name = String.join("", "year", "1950");

    assertThatThrownBy(tester::run).hasMessageContainingAll(name, "mapreduce.multipleoutputs");
    tester.set("mapreduce.multipleoutputs", name).run().assertFiles(name + "-m-00000");
  }

  @Test
  void aMultipleOutputsThatIsNeverClosedFailsTheTestOnBothApis() {
    for (MapperTester<LongWritable, Text, Sale, IntWritable> tester :
        List.of(MapperTester.of(new Shops.Reads()), MapperTester.of(new OldShops.Reads()))) {
      assertThatThrownBy(tester.set("shops.close", "false").lines("oops")::run)
          .isInstanceOf(AssertionError.class)
          .hasMessageContainingAll("bad-m-00000 still open", "close()");
    }
  }

  @Test
  void theMappersOwnExceptionIsPassedOn() {
    assertThatThrownBy(
            mapping((key, value, context) -> Integer.parseInt(value.toString())).lines("x")::run)
        .isInstanceOf(NumberFormatException.class);
  }

  private static MapperTester<Object, Text, Object, Object> mapping(Body<Object> body) {
    return MapperTester.of(new Given<>(body));
  }
}
