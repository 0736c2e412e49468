package com.acme.parquet;

import com.acme.WordCount;
import java.io.IOException;
import org.apache.avro.Schema;
import org.apache.avro.mapred.AvroKey;
import org.apache.avro.mapreduce.AvroJob;
import org.apache.avro.mapreduce.AvroSequenceFileOutputFormat;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;

/** Copies each line to a SequenceFile, whose header names a class of Avro. */
public class WritesAvroSequence {
  public static void main(String[] args) throws Exception {
    Job job = WordCount.job(args);
    job.setMapperClass(Copies.class);
    job.setNumReduceTasks(0);
    job.setOutputFormatClass(AvroSequenceFileOutputFormat.class);
    job.setOutputValueClass(NullWritable.class);
    AvroJob.setOutputKeySchema(job, Schema.create(Schema.Type.STRING));
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }

  static class Copies extends Mapper<Object, Text, AvroKey<String>, NullWritable> {
    @Override
    protected void map(Object offset, Text line, Context context)
        throws IOException, InterruptedException {
      context.write(new AvroKey<>(line.toString()), NullWritable.get());
    }
  }
}
