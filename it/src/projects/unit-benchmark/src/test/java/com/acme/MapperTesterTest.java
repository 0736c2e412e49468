package com.acme;

import dev.partwise.junit.MapperTester;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.RepetitionInfo;

class MapperTesterTest {
  @RepeatedTest(1000)
  void words(RepetitionInfo test) {
    String word = "w" + test.getCurrentRepetition();
    MapperTester.of(new WordCount.Tokenizer())
        .lines("to " + word)
        .run()
        .assertRecords("to\t1", word + "\t1");
  }
}
