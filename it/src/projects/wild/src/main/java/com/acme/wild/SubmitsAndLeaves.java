package com.acme.wild;

import com.acme.WordCount;

/** Does not wait for its job, which under {@code hadoop jar} runs to its end all the same. */
public class SubmitsAndLeaves {
  public static void main(String[] args) throws Exception {
    WordCount.job(args).submit();
  }
}
