package com.acme.hbase;

import com.acme.WordCount;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.hbase.client.Delete;
import org.apache.hadoop.hbase.client.Mutation;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.io.ImmutableBytesWritable;
import org.apache.hadoop.hbase.util.Bytes;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

/** Writes changes to one row that are easily taken for each other. */
public class Mutations {
  public static void main(String[] args) throws Exception {
    Job job = WordCount.job(args);
    job.setReducerClass(Changes.class);
    job.setOutputFormatClass(Table.class);
    job.waitForCompletion(true);
  }

  static class Changes extends Reducer<Text, IntWritable, ImmutableBytesWritable, Mutation> {
    @Override
    public void run(Context context) throws IOException, InterruptedException {
      byte[] row = Bytes.toBytes("fig");
      byte[] family = Bytes.toBytes("f");
      byte[] column = Bytes.toBytes("n");
      for (Mutation change :
          List.of(
              new Put(row).addColumn(family, column, Bytes.toBytes(2)),
              new Put(row).addColumn(family, column, 5, column).setTTL(1),
              new Delete(row).addColumn(family, column),
              new Delete(row).addColumns(family, column),
              new Delete(row, 1000))) {
        context.write(new ImmutableBytesWritable(row), change);
      }
    }
  }

  static class Table extends FileOutputFormat<ImmutableBytesWritable, Mutation> {
    @Override
    public RecordWriter<ImmutableBytesWritable, Mutation> getRecordWriter(TaskAttemptContext task) {
      return new RecordWriter<>() {
        @Override
        public void write(ImmutableBytesWritable row, Mutation change) {}

        @Override
        public void close(TaskAttemptContext context) {}
      };
    }
  }
}
