package com.acme.released;

import com.acme.WordCount;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import org.apache.hadoop.io.ArrayWritable;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.io.compress.GzipCodec;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.output.LazyOutputFormat;
import org.apache.hadoop.mapreduce.lib.output.SequenceFileOutputFormat;
import org.apache.hadoop.mapreduce.lib.output.TextOutputFormat;

/** Writes the word count in the form that its third argument names. */
public class Formats {
  public static void main(String[] args) throws Exception {
    Job job = WordCount.job(args);
    switch (args[2]) {
      case "gzip" -> {
        FileOutputFormat.setCompressOutput(job, true);
        FileOutputFormat.setOutputCompressorClass(job, GzipCodec.class);
      }
      case "sequence" -> {
        job.setMapOutputValueClass(IntWritable.class);
        job.setReducerClass(Summing.class);
        job.setOutputValueClass(Summary.class);
        job.setOutputFormatClass(SequenceFileOutputFormat.class);
      }
      case "binary" -> job.setMapperClass(Binary.class);
      case "empty-files" -> job.setMapperClass(Silent.class);
      case "no-files" -> {
        job.setMapperClass(Silent.class);
        LazyOutputFormat.setOutputFormatClass(job, TextOutputFormat.class);
      }
      default -> job.setNumReduceTasks(2);
    }
    job.waitForCompletion(true);
  }

  /** Has no {@code toString}, and a field that has one. */
  static class Summary implements Writable {
    private final ArrayWritable counts = new ArrayWritable(IntWritable.class);

    @Override
    public void write(DataOutput out) throws IOException {
      counts.write(out);
    }

    @Override
    public void readFields(DataInput in) throws IOException {
      counts.readFields(in);
    }
  }

  static class Summing extends Reducer<Text, IntWritable, Text, Summary> {
    @Override
    protected void reduce(Text word, Iterable<IntWritable> counts, Context context)
        throws IOException, InterruptedException {
      Summary summary = new Summary();
      summary.counts.set(new IntWritable[] {new IntWritable(WordCount.sum(counts))});
      context.write(word, summary);
    }
  }

  static class Binary extends WordCount.Tokenizer {
    @Override
    protected void cleanup(Context context) throws IOException, InterruptedException {
      context.write(new Text(new byte[] {0, -1, '\r'}), new IntWritable(1));
    }
  }

  static class Silent extends WordCount.Tokenizer {
    @Override
    protected void map(Object offset, Text line, Context context) {}
  }
}
