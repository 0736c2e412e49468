package com.acme;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.hadoop.util.ToolRunner;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.RepetitionInfo;
import org.junit.jupiter.api.io.TempDir;

class ToolRunnerTest {
  @RepeatedTest(20)
  void words(RepetitionInfo test, @TempDir Path folder) throws Exception {
    String word = "w" + test.getCurrentRepetition();
    Path input = Files.writeString(folder.resolve("words.txt"), "to " + word);
    Path output = folder.resolve("output");

    assertEquals(
        0, ToolRunner.run(new WordCount(), new String[] {input.toString(), output.toString()}));
    assertEquals(
        List.of("to\t1", word + "\t1"), Files.readAllLines(output.resolve("part-r-00000")));
  }
}
