package com.acme.second;

import com.acme.WordCount;
import com.acme.library.Library;

/** A driver that no other module has. */
public class OnlyHere {
  public static void main(String[] args) throws Exception {
    Library.use();
    WordCount.main(args);
  }
}
