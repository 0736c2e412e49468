package com.acme.options;

import com.acme.WordCount;

public class FixedPaths {
  public static void main(String[] args) throws Exception {
    WordCount.main(new String[] {args[0], "output"});
  }
}
