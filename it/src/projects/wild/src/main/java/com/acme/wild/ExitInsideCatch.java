package com.acme.wild;

import com.acme.WordCount;

/** A redirected exit that is only an exception would end here with status 3. */
public class ExitInsideCatch {
  public static void main(String[] args) {
    try {
      System.exit(WordCount.job(args).waitForCompletion(true) ? 0 : 1);
    } catch (Throwable e) {
      e.printStackTrace();
      System.exit(3);
    }
  }
}
