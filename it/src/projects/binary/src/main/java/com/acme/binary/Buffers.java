package com.acme.binary;

import com.acme.WordCount;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

/** Hands its writer a buffer that the writer drains, or a record whose array has a stale end. */
public class Buffers {
  public static void main(String[] args) throws Exception {
    Job job = WordCount.job(args);
    job.setMapperClass(args[2].equals("drained") ? Numbers.class : Lengths.class);
    job.setNumReduceTasks(0);
    job.setOutputFormatClass(Raw.class);
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }

  static class Numbers extends Mapper<LongWritable, Text, Text, Object> {
    private long lines;

    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      boolean sound = context.getConfiguration().getBoolean("sound", false);
      context.write(line, ByteBuffer.allocate(8).putLong(sound ? offset.get() : ++lines).flip());
    }
  }

  static class Lengths extends Mapper<LongWritable, Text, Text, Object> {
    private final Bytes reused = new Bytes();

    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      reused.count = line.getLength();
      System.arraycopy(line.getBytes(), 0, reused.bytes, 0, reused.count);
      context.write(line, reused);
    }
  }

  static class Bytes implements Writable {
    private final byte[] bytes = new byte[100];
    private int count;

    @Override
    public void write(DataOutput out) throws IOException {
      out.writeInt(count);
      out.write(bytes, 0, count);
    }

    @Override
    public void readFields(DataInput in) throws IOException {
      count = in.readInt();
      in.readFully(bytes, 0, count);
    }
  }

  static class Raw extends FileOutputFormat<Text, Object> {
    @Override
    public RecordWriter<Text, Object> getRecordWriter(TaskAttemptContext task) throws IOException {
      Path file = getDefaultWorkFile(task, ".bin");
      DataOutputStream out = file.getFileSystem(task.getConfiguration()).create(file);
      return new RecordWriter<>() {
        @Override
        public void write(Text line, Object value) throws IOException {
          if (value instanceof ByteBuffer buffer) {
            out.writeLong(buffer.getLong());
          } else {
            ((Writable) value).write(out);
          }
        }

        @Override
        public void close(TaskAttemptContext context) throws IOException {
          out.close();
        }
      };
    }
  }
}
