package com.acme.binary;

import com.acme.WordCount;
import java.io.DataOutputStream;
import java.io.IOException;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.output.LazyOutputFormat;
import org.apache.hadoop.mapreduce.lib.output.MultipleOutputs;

/** Writes a binary format of its own beside a small text file. Its mapper skips a header. */
public class OwnFormat {
  public static void main(String[] args) throws Exception {
    Job job = WordCount.job(args);
    job.setMapperClass(SkipsHeader.class);
    LazyOutputFormat.setOutputFormatClass(job, Counts.class);
    if (args[2].equals("named")) {
      job.setReducerClass(ByLength.class);
    }
    job.waitForCompletion(true);
    Path note = new Path(args[1], "note.txt");
    try (DataOutputStream out = note.getFileSystem(job.getConfiguration()).create(note)) {
      out.writeBytes("done\n");
    }
  }

  static class SkipsHeader extends WordCount.Tokenizer {
    private boolean isFirst = true;

    @Override
    protected void map(Object offset, Text line, Context context)
        throws IOException, InterruptedException {
      boolean sound = context.getConfiguration().getBoolean("sound", false);
      if (sound ? ((LongWritable) offset).get() > 0 : !isFirst) {
        super.map(offset, line, context);
      }
      isFirst = false;
    }
  }

  static class ByLength extends Reducer<Text, IntWritable, Text, IntWritable> {
    private MultipleOutputs<Text, IntWritable> outputs;

    @Override
    protected void setup(Context context) {
      outputs = new MultipleOutputs<>(context);
    }

    @Override
    protected void reduce(Text word, Iterable<IntWritable> counts, Context context)
        throws IOException, InterruptedException {
      outputs.write(
          word,
          new IntWritable(WordCount.sum(counts)),
          word.getLength() > 4 ? "long/part" : "short/part");
    }

    @Override
    protected void cleanup(Context context) throws IOException, InterruptedException {
      outputs.close();
    }
  }

  /** Like many a format, it starts each file with a random marker. */
  static class Counts extends FileOutputFormat<Text, IntWritable> {
    @Override
    public RecordWriter<Text, IntWritable> getRecordWriter(TaskAttemptContext task)
        throws IOException {
      Path file = getDefaultWorkFile(task, ".bin");
      DataOutputStream out = file.getFileSystem(task.getConfiguration()).create(file);
      out.writeLong(System.nanoTime() & 0xFFFF_FFFFL);
      return new RecordWriter<>() {
        @Override
        public void write(Text word, IntWritable count) throws IOException {
          word.write(out);
          count.write(out);
        }

        @Override
        public void close(TaskAttemptContext context) throws IOException {
          out.close();
        }
      };
    }
  }
}
