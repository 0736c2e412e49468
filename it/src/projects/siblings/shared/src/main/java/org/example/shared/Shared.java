package org.example.shared;

import java.io.File;

/** Its package has nothing in common with that of the drivers. */
public final class Shared {
  private Shared() {}

  public static String label() {
    return "first";
  }

  public static long now() {
    return System.currentTimeMillis();
  }

  public static void clear(String name) {
    new File(System.getProperty("foreign"), name + ".txt").delete();
  }

  public static String kindOf(String word) {
    return word.startsWith("c") ? "rare" : "usual";
  }
}
