package com.acme.faults;

import com.acme.WordCount;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Partitioner;

/** Runs the word count with the reducers and the partitioner that its third argument names. */
public class Partitioned {
  public static void main(String[] args) throws Exception {
    Job job = WordCount.job(args);
    boolean sound = Twin.sound(job);
    job.setPartitionerClass(ByInitial.class);
    switch (args[2]) {
      case "too-few-reducers" -> job.setNumReduceTasks(sound ? 3 : 2);
      case "one-reducer" -> job.setNumReduceTasks(sound ? 3 : 1);
      case "by-hash" -> {
        job.setPartitionerClass(ByHash.class);
        job.setNumReduceTasks(3);
      }
      case "by-equals" -> {
        job.setPartitionerClass(ByEquals.class);
        job.setNumReduceTasks(2);
      }
      default -> throw new IllegalArgumentException(args[2]);
    }
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }

  static class ByInitial extends Partitioner<Text, IntWritable> {
    @Override
    public int getPartition(Text word, IntWritable count, int reducers) {
      return word.charAt(0) - 'a';
    }
  }

  static class ByHash extends Twinned {
    @Override
    public int getPartition(Text word, IntWritable count, int reducers) {
      int hash = word.toString().hashCode();
      return sound() ? Math.floorMod(hash, reducers) : hash % reducers;
    }
  }

  static class ByEquals extends Twinned {
    @Override
    public int getPartition(Text word, IntWritable count, int reducers) {
      Object key = sound() ? word.toString() : word;
      return key.equals("apple") ? 0 : 1;
    }
  }

  abstract static class Twinned extends Partitioner<Text, IntWritable> {
    private final boolean sound = new Configuration().getBoolean("sound", false);

    boolean sound() {
      return sound;
    }
  }
}
