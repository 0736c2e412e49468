package com.acme.faults;

import com.acme.WordCount;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.input.KeyValueTextInputFormat;

/** Reads keys and values with the separator in its third argument. */
public class Separated {
  public static void main(String[] args) throws Exception {
    Job job = WordCount.job(args);
    job.setInputFormatClass(KeyValueTextInputFormat.class);
    job.getConfiguration()
        .set(
            "mapreduce.input.keyvaluelinerecordreader.key.value.separator",
            Twin.sound(job) ? " " : args[2]);
    job.waitForCompletion(true);
  }
}
