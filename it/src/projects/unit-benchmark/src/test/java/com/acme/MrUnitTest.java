package com.acme;

import java.io.IOException;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mrunit.mapreduce.MapDriver;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.RepetitionInfo;

class MrUnitTest {
  @RepeatedTest(1000)
  void words(RepetitionInfo test) throws IOException {
    String word = "w" + test.getCurrentRepetition();
    MapDriver.newMapDriver(new WordCount.Tokenizer())
        .withInput(new LongWritable(0), new Text("to " + word))
        .withOutput(new Text("to"), new IntWritable(1))
        .withOutput(new Text(word), new IntWritable(1))
        .runTest();
  }
}
