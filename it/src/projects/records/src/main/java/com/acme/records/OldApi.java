package com.acme.records;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.JobClient;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.MapReduceBase;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.mapred.lib.InputSampler;
import org.apache.hadoop.mapred.lib.TotalOrderPartitioner;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.util.ReflectionUtils;

/** Some of the same faults on the {@code mapred} API. */
public class OldApi {
  public static void main(String[] args) throws Exception {
    JobConf conf = new JobConf(OldApi.class);
    boolean sound = conf.getBoolean("sound", false);
    conf.setInputFormat(org.apache.hadoop.mapred.KeyValueTextInputFormat.class);
    conf.setOutputKeyClass(Text.class);
    conf.setOutputValueClass(Text.class);
    conf.setReducerClass(Joins.class);
    org.apache.hadoop.mapred.FileInputFormat.addInputPath(conf, new Path(args[0]));
    org.apache.hadoop.mapred.FileOutputFormat.setOutputPath(conf, new Path(args[1]));
    switch (sound ? "sound" : args[2]) {
      case "twice" -> conf.setReducerClass(Twice.class);
      case "setup" -> conf.setReducerClass(Setup.class);
      case "combiner" -> conf.setCombinerClass(Renames.class);
      case "keeps" -> conf.setReducerClass(KeepsTheSmallest.class);
      case "swapped", "address" -> {
        conf.setMapperClass(Totals.class);
        conf.setMapOutputValueClass(
            args[2].equals("swapped") ? FaultyWritables.Swapped.class : Total.Plain.class);
        conf.setReducerClass(org.apache.hadoop.mapred.lib.IdentityReducer.class);
      }
      case "sequence-file" -> {
        JobConf first = new JobConf(conf);
        first.setOutputFormat(org.apache.hadoop.mapred.SequenceFileOutputFormat.class);
        org.apache.hadoop.mapred.FileOutputFormat.setOutputPath(first, new Path("step"));
        JobClient.runJob(first);
        conf.setMapperClass(org.apache.hadoop.mapred.lib.InverseMapper.class);
        org.apache.hadoop.mapred.FileInputFormat.setInputPaths(conf, new Path("step"));
      }
      case "sound" -> conf.setBoolean("mapreduce.input.fileinputformat.input.dir.recursive", true);
      default -> conf.setJobName(args[2]);
    }
    if (args[2].equals("sampler")) {
      sample(conf, sound);
    }
    JobClient.runJob(conf);
  }

  private static void sample(JobConf conf, boolean sound) throws Exception {
    conf.setNumReduceTasks(2);
    conf.setPartitionerClass(TotalOrderPartitioner.class);
    TotalOrderPartitioner.setPartitionFile(conf, new Path("partitions"));
    InputSampler.Sampler<Text, Text> sampler = new InputSampler.SplitSampler<>(10);
    if (sound) {
      Job copy = Job.getInstance(conf);
      copy.setInputFormatClass(org.apache.hadoop.mapreduce.lib.input.KeyValueTextInputFormat.class);
      InputSampler.writePartitionFile(copy, sampler);
    } else {
      InputSampler.writePartitionFile(conf, sampler);
    }
  }

  public static class Totals extends MapReduceBase
      implements org.apache.hadoop.mapred.Mapper<Text, Text, Text, Total> {
    private Total total;

    @Override
    public void configure(JobConf conf) {
      total = (Total) ReflectionUtils.newInstance(conf.getMapOutputValueClass(), conf);
    }

    @Override
    public void map(Text name, Text amount, OutputCollector<Text, Total> out, Reporter reporter)
        throws IOException {
      total.add(Integer.parseInt(amount.toString()));
      out.collect(name, total);
    }
  }

  public static class Joins extends MapReduceBase
      implements org.apache.hadoop.mapred.Reducer<Text, Text, Text, Text> {
    @Override
    public void reduce(
        Text key, Iterator<Text> values, OutputCollector<Text, Text> out, Reporter reporter)
        throws IOException {
      Set<String> all = new TreeSet<>();
      while (values.hasNext()) {
        all.add(values.next().toString());
      }
      out.collect(key, new Text(all.toString()));
    }
  }

  public static class Twice extends Joins {
    @Override
    public void reduce(
        Text key, Iterator<Text> values, OutputCollector<Text, Text> out, Reporter reporter)
        throws IOException {
      while (values.hasNext()) {
        out.collect(key, values.next());
      }
      super.reduce(key, values, out, reporter);
    }
  }

  public static class Renames extends Joins {
    @Override
    public void reduce(
        Text key, Iterator<Text> values, OutputCollector<Text, Text> out, Reporter reporter)
        throws IOException {
      super.reduce(new Text(key.toString().equals("a") ? "veg" : "fruit"), values, out, reporter);
    }
  }

  public static class KeepsTheSmallest extends Joins {
    @Override
    public void reduce(
        Text key, Iterator<Text> values, OutputCollector<Text, Text> out, Reporter reporter)
        throws IOException {
      List<Text> all = new ArrayList<>();
      values.forEachRemaining(all::add);
      out.collect(key, new Text(all.stream().sorted().toList().toString()));
    }
  }

  public static class Setup extends Joins {
    public void setup(JobConf conf) {
      conf.setJobName("never");
    }
  }
}
