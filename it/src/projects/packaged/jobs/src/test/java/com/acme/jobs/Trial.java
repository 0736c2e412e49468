package com.acme.jobs;

import org.apache.commons.codec.binary.Hex;

/** A driver among the tests, which hands the jar a class that it may have relocated. */
public class Trial {
  public static void main(String[] args) throws Exception {
    Uses.describe(new Hex());
    Uses.main(args);
  }
}
