package com.acme.formats;

import com.acme.WordCount;
import java.io.IOException;
import org.apache.avro.generic.GenericRecord;
import org.apache.avro.generic.GenericRecordBuilder;
import org.apache.avro.mapred.AvroKey;
import org.apache.avro.mapreduce.AvroJob;
import org.apache.avro.mapreduce.AvroKeyOutputFormat;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.orc.TypeDescription;
import org.apache.orc.mapred.OrcStruct;
import org.apache.orc.mapreduce.OrcOutputFormat;
import org.apache.parquet.avro.AvroParquetOutputFormat;

/** Counts words into the format that its third argument names. */
public class Formats {
  private static final String ORC = "struct<word:string,total:int>";

  public static void main(String[] args) throws Exception {
    Job job = WordCount.job(args);
    job.getConfiguration().set("format", args[2]);
    job.setMapOutputKeyClass(Text.class);
    job.setMapOutputValueClass(IntWritable.class);
    job.setReducerClass(Totals.class);
    job.setNumReduceTasks(2);
    if (args[2].startsWith("avro")) {
      AvroJob.setOutputKeySchema(job, Total.getClassSchema());
      job.setOutputFormatClass(AvroKeyOutputFormat.class);
    } else if (args[2].startsWith("parquet")) {
      AvroParquetOutputFormat.setSchema(job, Total.getClassSchema());
      job.setOutputFormatClass(AvroParquetOutputFormat.class);
    } else {
      job.getConfiguration().set("orc.mapred.output.schema", ORC);
      job.setOutputFormatClass(OrcOutputFormat.class);
    }
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }

  public static class Totals extends Reducer<Text, IntWritable, Object, Object> {
    @Override
    protected void reduce(Text word, Iterable<IntWritable> counts, Context context)
        throws IOException, InterruptedException {
      String format = context.getConfiguration().get("format");
      int total = WordCount.sum(counts);
      GenericRecord record =
          format.endsWith("generated")
              ? new Total(word.toString(), total)
              : new GenericRecordBuilder(Total.getClassSchema())
                  .set("word", word.toString())
                  .set("total", total)
                  .build();
      if (format.startsWith("avro")) {
        context.write(new AvroKey<>(record), NullWritable.get());
      } else if (format.startsWith("parquet")) {
        context.write(null, record);
      } else {
        OrcStruct row = new OrcStruct(TypeDescription.fromString(ORC));
        row.setAllFields(word, new IntWritable(total));
        context.write(NullWritable.get(), row);
      }
    }
  }
}
