package com.acme.outside;

import com.acme.WordCount;
import java.io.DataOutputStream;
import java.io.IOException;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.JobClient;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.MapReduceBase;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.mapred.lib.db.DBWritable;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.db.DBConfiguration;
import org.apache.hadoop.mapreduce.lib.db.DBOutputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

/** Leaves its output empty, and its records where the third argument says. */
public class Elsewhere {
  public static void main(String[] args) throws Exception {
    Job job = WordCount.job(args);
    String url = Tables.url(job.getConfiguration(), args[2]);
    switch (args[2]) {
      case "in-a-database" -> {
        DBConfiguration.configureDB(job.getConfiguration(), "org.h2.Driver", url);
        DBOutputFormat.setOutput(job, "words", "word");
        job.setReducerClass(Rows.class);
      }
      case "in-an-old-database" -> {
        JobConf conf = new JobConf(Elsewhere.class);
        DBConfiguration.configureDB(conf, "org.h2.Driver", url);
        org.apache.hadoop.mapred.FileInputFormat.setInputPaths(conf, args[0]);
        org.apache.hadoop.mapred.lib.db.DBOutputFormat.setOutput(conf, "words", "word");
        conf.setMapperClass(OldRows.class);
        conf.setNumReduceTasks(0);
        JobClient.runJob(conf);
        return;
      }
      case "in-a-format" -> job.setOutputFormatClass(Printing.class);
      case "in-a-buffer" -> job.setOutputFormatClass(Buffering.class);
      case "beside-a-side-file" -> {
        job.setOutputFormatClass(Printing.class);
        job.setReducerClass(Audits.class);
      }
      default -> {
        FileSystem.get(job.getConfiguration()).mkdirs(new Path(args[1]));
        FileOutputFormat.setOutputPath(
            job, new Path(job.getConfiguration().get("outside"), "words-" + System.nanoTime()));
      }
    }
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }

  record Row(String word) implements DBWritable {
    @Override
    public void write(PreparedStatement insert) throws SQLException {
      insert.setString(1, word);
    }

    @Override
    public void readFields(ResultSet row) {
      throw new UnsupportedOperationException();
    }
  }

  static class Rows extends Reducer<Text, IntWritable, Row, NullWritable> {
    @Override
    protected void reduce(Text word, Iterable<IntWritable> counts, Context context)
        throws IOException, InterruptedException {
      context.write(new Row(word.toString()), NullWritable.get());
    }
  }

  static class OldRows extends MapReduceBase
      implements org.apache.hadoop.mapred.Mapper<LongWritable, Text, Row, NullWritable> {
    @Override
    public void map(
        LongWritable offset, Text line, OutputCollector<Row, NullWritable> out, Reporter reporter)
        throws IOException {
      out.collect(new Row(line.toString()), NullWritable.get());
    }
  }

  static class Printing extends FileOutputFormat<Text, IntWritable> {
    @Override
    public RecordWriter<Text, IntWritable> getRecordWriter(TaskAttemptContext task) {
      return new RecordWriter<>() {
        @Override
        public void write(Text word, IntWritable count) {
          System.out.println(word + " " + count);
        }

        @Override
        public void close(TaskAttemptContext context) {}
      };
    }
  }

  static class Audits extends Reducer<Text, IntWritable, Text, IntWritable> {
    @Override
    protected void setup(Context context) throws IOException, InterruptedException {
      Path audit = new Path(FileOutputFormat.getWorkOutputPath(context), "audit.txt");
      audit.getFileSystem(context.getConfiguration()).create(audit).close();
    }
  }

  /** It forgets to write what is left in its buffer. */
  static class Buffering extends FileOutputFormat<Text, IntWritable> {
    @Override
    public RecordWriter<Text, IntWritable> getRecordWriter(TaskAttemptContext task) {
      return new RecordWriter<>() {
        private final StringBuilder buffer = new StringBuilder();

        @Override
        public void write(Text word, IntWritable count) throws IOException {
          if (buffer.append(word).length() > 1000) {
            Path file = getDefaultWorkFile(task, "");
            try (DataOutputStream out = file.getFileSystem(task.getConfiguration()).create(file)) {
              out.writeBytes(buffer.toString());
            }
          }
        }

        @Override
        public void close(TaskAttemptContext context) {}
      };
    }
  }
}
