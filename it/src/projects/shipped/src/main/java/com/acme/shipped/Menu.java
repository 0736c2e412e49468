package com.acme.shipped;

import org.apache.hadoop.util.ProgramDriver;

/** Offers the drivers of a jar by their short names. */
public class Menu {
  public static void main(String[] args) throws Throwable {
    ProgramDriver programs = new ProgramDriver();
    programs.addClass("needs", Needs.class, "Counts words.");
    System.exit(programs.run(args));
  }
}
