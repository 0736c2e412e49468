package com.acme.hardcoded;

import com.acme.WordCount;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;

/** Reads its sample, and the output of its first job, without Hadoop. */
public class CopiesItsSample {
  public static void main(String[] args) throws Exception {
    String text = Files.readString(Path.of(args[0], "a.txt"));
    Files.writeString(Path.of("capitals.txt"), text.toUpperCase(Locale.ROOT));
    WordCount.job("capitals.txt", "step").waitForCompletion(true);
    System.out.print(Files.readString(Path.of("step/part-r-00000")));
    WordCount.job("capitals.txt", "result").waitForCompletion(true);
  }
}
