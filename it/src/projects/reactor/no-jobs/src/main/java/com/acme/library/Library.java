package com.acme.library;

/** What a driver in another module needs. */
public final class Library {
  private Library() {}

  public static void use() {}
}
