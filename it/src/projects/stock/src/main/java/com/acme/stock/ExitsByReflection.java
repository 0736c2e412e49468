package com.acme.stock;

import com.acme.WordCount;

public class ExitsByReflection {
  public static void main(String[] args) throws Exception {
    int status = WordCount.job(args).waitForCompletion(true) ? 0 : 1;
    System.class.getMethod("exit", int.class).invoke(null, status);
  }
}
