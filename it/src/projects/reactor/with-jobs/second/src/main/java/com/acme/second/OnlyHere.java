package com.acme.second;

import com.acme.WordCount;

/** A driver that no other module has. */
public class OnlyHere {
  public static void main(String[] args) throws Exception {
    WordCount.main(args);
  }
}
