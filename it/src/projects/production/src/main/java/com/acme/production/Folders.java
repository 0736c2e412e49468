package com.acme.production;

import com.acme.WordCount;
import java.util.List;

/** Leaves two rounds beside its result, in a folder that is named after the time. */
public class Folders {
  public static void main(String[] args) throws Exception {
    for (String folder : List.of("round1", "round2", "run=" + System.currentTimeMillis())) {
      WordCount.job(args[0], args[1] + "/" + folder).waitForCompletion(true);
    }
  }
}
