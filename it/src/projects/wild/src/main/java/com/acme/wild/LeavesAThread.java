package com.acme.wild;

import com.acme.WordCount;
import java.util.concurrent.locks.LockSupport;

public class LeavesAThread {
  public static void main(String[] args) throws Exception {
    new Thread(
            () -> {
              while (true) {
                Thread.interrupted();
                LockSupport.park();
              }
            })
        .start();
    WordCount.job(args).waitForCompletion(true);
  }
}
