package com.acme.stock;

import com.acme.WordCount;

/** Fills a static table, and exits where no exception could stand for that. */
public class BigTable {
  private static final byte[] TABLE = new byte[40 << 20];

  public static void main(String[] args) {
    try {
      System.exit(WordCount.job(args).waitForCompletion(true) ? TABLE[0] : 1);
    } catch (Exception e) {
      e.printStackTrace();
    }
  }
}
