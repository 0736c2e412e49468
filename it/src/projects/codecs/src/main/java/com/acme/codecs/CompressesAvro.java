package com.acme.codecs;

import com.acme.WordCount;
import java.io.IOException;
import org.apache.avro.Schema;
import org.apache.avro.mapred.AvroKey;
import org.apache.avro.mapreduce.AvroJob;
import org.apache.avro.mapreduce.AvroKeyOutputFormat;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;

/** Copies each line to an Avro file, with the codec that {@code avro.output.codec} names. */
public class CompressesAvro {
  public static void main(String[] args) throws Exception {
    Job job = WordCount.job(args);
    job.setMapperClass(Copies.class);
    job.setNumReduceTasks(0);
    job.setOutputFormatClass(AvroKeyOutputFormat.class);
    AvroJob.setOutputKeySchema(job, Schema.create(Schema.Type.STRING));
    AvroKeyOutputFormat.setCompressOutput(job, true);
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
