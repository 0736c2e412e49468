package com.acme.faults;

import org.apache.hadoop.mapreduce.JobContext;

/** Each driver here has one fault, and with the property {@code sound} is its own sound twin. */
final class Twin {
  private Twin() {}

  static boolean sound(JobContext context) {
    return context.getConfiguration().getBoolean("sound", false);
  }
}
