package com.acme.sites;

import java.io.IOException;
import java.io.OutputStream;
import java.util.HashMap;
import java.util.Map;
import org.apache.hadoop.conf.Configured;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.util.Tool;
import org.apache.hadoop.util.ToolRunner;

/** Lists distinct hosts in one file for each top-level domain, from a single reducer. */
public class SitesByDomainJob extends Configured implements Tool {

  static class SiteMapper extends Mapper<LongWritable, Text, Text, NullWritable> {
    @Override
    protected void map(LongWritable offset, Text site, Context context)
        throws IOException, InterruptedException {
      context.write(site, NullWritable.get());
    }
  }

  static class OnceReducer extends Reducer<Text, NullWritable, Text, NullWritable> {
    @Override
    protected void reduce(Text site, Iterable<NullWritable> occurrences, Context context)
        throws IOException, InterruptedException {
      context.write(site, NullWritable.get());
    }
  }

  static class DomainOutputFormat extends FileOutputFormat<Text, NullWritable> {
    @Override
    public RecordWriter<Text, NullWritable> getRecordWriter(TaskAttemptContext context)
        throws IOException {
      Path folder = getDefaultWorkFile(context, "").getParent();
      FileSystem fs = folder.getFileSystem(context.getConfiguration());
      Map<String, OutputStream> files = new HashMap<>();
      return new RecordWriter<>() {
        @Override
        public void write(Text site, NullWritable nothing) throws IOException {
          String host = site.toString();
          String domain = host.substring(host.lastIndexOf('.') + 1);
          OutputStream file = files.get(domain);
          if (file == null) {
            file = fs.create(new Path(folder, domain + ".txt"));
            files.put(domain, file);
          }
          file.write(site.getBytes(), 0, site.getLength());
          file.write('\n');
        }

        @Override
        public void close(TaskAttemptContext context) throws IOException {
          for (OutputStream file : files.values()) {
            file.close();
          }
        }
      };
    }
  }

  @Override
  public int run(String[] args) throws Exception {
    Job job = Job.getInstance(getConf());
    job.setJarByClass(SitesByDomainJob.class);
    job.setMapperClass(SiteMapper.class);
    job.setReducerClass(OnceReducer.class);
    job.setNumReduceTasks(1);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(NullWritable.class);
    job.setOutputFormatClass(DomainOutputFormat.class);
    FileInputFormat.addInputPath(job, new Path(args[0]));
    FileOutputFormat.setOutputPath(job, new Path(args[1]));
    return job.waitForCompletion(true) ? 0 : 1;
  }

  public static void main(String[] args) throws Exception {
    if (ToolRunner.run(new SitesByDomainJob(), args) != 0) {
      System.exit(1);
    }
  }
}
