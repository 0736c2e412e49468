package com.acme;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.partwise.junit.JobTester;
import dev.partwise.junit.MapperTester;
import dev.partwise.junit.ReducerTester;
import dev.partwise.junit.TaskResult;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Paths;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.lib.LongSumReducer;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.TaskCounter;
import org.apache.hadoop.mapreduce.lib.output.MultipleOutputs;
import org.apache.hadoop.mapreduce.lib.reduce.IntSumReducer;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.RepetitionInfo;
import org.junit.jupiter.api.Test;

class WordCountTest {
  /** Files each line under the name that its cache file holds. */
  static class Filing extends Mapper<Object, Text, Object, Text> {
    @Override
    protected void map(Object offset, Text line, Context context)
        throws IOException, InterruptedException {
      MultipleOutputs<Object, Text> outputs = new MultipleOutputs<>(context);
      outputs.write(
          "copy", offset, line, Files.readAllLines(Paths.get("folder.txt")).get(0) + "/part");
      outputs.close();
    }
  }

  @Test
  void mapper() {
    TaskResult<Text, IntWritable> result =
        MapperTester.of(new WordCount.Tokenizer())
            .lines("to be")
            .run()
            .assertRecords("to\t1", "be\t1");

    assertEquals(new Text("to"), result.records().get(0).getKey());
  }

  @RepeatedTest(20)
  void cacheFilesOfOneName(RepetitionInfo test) {
    String folder = "folder" + test.getCurrentRepetition();

    MapperTester.of(new Filing())
        .cacheFile("folder.txt", folder)
        .lines("fig")
        .run()
        .assertFile(folder + "/part-m-00000", "0\tfig");
  }

  @Test
  void reducers() {
    ReducerTester.of(new IntSumReducer<Text>())
        .values(new Text("be"), new IntWritable(1), new IntWritable(2))
        .run()
        .assertRecords("be\t3");
    ReducerTester.of(new LongSumReducer<Text>())
        .values(new Text("be"), new LongWritable(1), new LongWritable(2))
        .run()
        .assertRecords("be\t3");
  }

  @Test
  void job() {
    JobTester.of(WordCount.class)
        .input("words.txt", "fig fig\n")
        .run()
        .assertFile("part-r-00000", "fig\t2")
        .assertCounter(TaskCounter.MAP_OUTPUT_RECORDS, 2);
  }

  @Test
  void rehearsedSample() {
    JobTester.of(WordCount.class).sample("words").rehearse().run().assertExpected();
  }

  @Test
  void theLibraryBringsNoOther() {
    assertThrows(
        ClassNotFoundException.class, () -> Class.forName("org.objectweb.asm.tree.ClassNode"));
  }
}
