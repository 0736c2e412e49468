package com.acme.rehearse;

import org.apache.hadoop.io.Text;

/** A line such as {@code 2024-03-01,york,tea,12}. */
record Sale(String date, String store, String product, int amount) {
  static Sale of(Text line) {
    String[] fields = line.toString().split(",");
    return new Sale(fields[0], fields[1], fields[2], Integer.parseInt(fields[3]));
  }
}
