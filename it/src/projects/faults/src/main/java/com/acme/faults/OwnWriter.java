package com.acme.faults;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.acme.WordCount;
import java.io.IOException;
import java.io.OutputStream;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

/** Has a {@link RecordWriter} of its own, with the mistake that its third argument names. */
public class OwnWriter {
  public static void main(String[] args) throws Exception {
    Job job = WordCount.job(args);
    job.getConfiguration().set("mistake", Twin.sound(job) ? "none" : args[2]);
    job.setOutputFormatClass(Format.class);
    job.setNumReduceTasks(2);
    job.waitForCompletion(true);
  }

  static class Format extends FileOutputFormat<Text, IntWritable> {
    @Override
    public RecordWriter<Text, IntWritable> getRecordWriter(TaskAttemptContext task)
        throws IOException {
      String mistake = task.getConfiguration().get("mistake");
      Path unique = getDefaultWorkFile(task, ".txt");
      Path file =
          switch (mistake) {
            case "fixed-name" -> new Path(unique.getParent(), "words.txt");
            case "fixed-path" -> new Path(getOutputPath(task), "words.txt");
            case "own-place" -> new Path(getOutputPath(task), unique.getName());
            default -> unique;
          };
      OutputStream out = file.getFileSystem(task.getConfiguration()).create(file);
      return new RecordWriter<>() {
        @Override
        public void write(Text word, IntWritable count) throws IOException {
          out.write((word + "\n").getBytes(UTF_8));
        }

        @Override
        public void close(TaskAttemptContext context) throws IOException {
          if (!mistake.equals("no-close")) {
            out.close();
          }
        }
      };
    }
  }
}
