package com.acme;

import dev.partwise.junit.JobTester;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.RepetitionInfo;

class JobTesterTest {
  @RepeatedTest(20)
  void words(RepetitionInfo test) {
    String word = "w" + test.getCurrentRepetition();
    JobTester.of(WordCount.class)
        .input("words.txt", "to " + word)
        .run()
        .assertRecords("to\t1", word + "\t1");
  }
}
