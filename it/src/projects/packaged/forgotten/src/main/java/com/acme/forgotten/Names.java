package com.acme.forgotten;

/** What the jar's includes leave out. */
public class Names {
  public static String first() {
    return "ada";
  }
}
