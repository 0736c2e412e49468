package com.acme.formats;

import com.acme.WordCount;
import java.io.IOException;
import org.apache.avro.Schema;
import org.apache.avro.mapred.AvroValue;
import org.apache.avro.mapreduce.AvroJob;
import org.apache.avro.mapreduce.AvroSequenceFileOutputFormat;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;

/** Shuffles whole numbers as Avro, and writes half of each word's count with another schema. */
public class AvroSequence {
  public static void main(String[] args) throws Exception {
    Job job = WordCount.job(args);
    job.setMapperClass(Ones.class);
    job.setReducerClass(Halves.class);
    AvroJob.setMapOutputValueSchema(job, Schema.create(Schema.Type.INT));
    AvroJob.setOutputValueSchema(job, Schema.create(Schema.Type.DOUBLE));
    job.setOutputFormatClass(AvroSequenceFileOutputFormat.class);
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }

  static class Ones extends Mapper<Object, Text, Text, AvroValue<Integer>> {
    @Override
    protected void map(Object offset, Text line, Context context)
        throws IOException, InterruptedException {
      for (String word : line.toString().split(" ")) {
        context.write(new Text(word), new AvroValue<>(1));
      }
    }
  }

  static class Halves extends Reducer<Text, AvroValue<Integer>, Text, AvroValue<Double>> {
    @Override
    protected void reduce(Text word, Iterable<AvroValue<Integer>> ones, Context context)
        throws IOException, InterruptedException {
      double half = 0;
      for (AvroValue<Integer> one : ones) {
        half += one.datum() / 2.0;
      }
      context.write(word, new AvroValue<>(half));
    }
  }
}
