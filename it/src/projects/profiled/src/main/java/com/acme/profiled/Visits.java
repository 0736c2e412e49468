package com.acme.profiled;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileOutputStream;
import java.io.IOException;
import java.lang.ref.SoftReference;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Partitioner;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.chain.ChainMapper;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

/** Sums each user's bytes. It runs one job for each name in the property {@code variants}. */
public class Visits {
  public static void main(String[] args) throws Exception {
    boolean passed = true;
    String[] variants = new Configuration().getStrings("variants", "plain");
    for (String variant : variants) {
      Job job = Job.getInstance(new Configuration(), variant);
      job.setJarByClass(Visits.class);
      job.setMapperClass(Parses.class);
      job.setReducerClass(Streams.class);
      job.setNumReduceTasks(4);
      job.setOutputKeyClass(Text.class);
      job.setOutputValueClass(LongWritable.class);
      change(job, variant);
      FileInputFormat.addInputPath(job, new Path(args[0]));
      FileOutputFormat.setOutputPath(
          job, new Path(args[1] + (variants.length > 1 ? "/" + variant : "")));
      passed &= job.waitForCompletion(false);
    }
    System.exit(passed ? 0 : 1);
  }

  private static void change(Job job, String variant) throws IOException {
    switch (variant) {
      case "combines" -> job.setCombinerClass(Streams.class);
      case "collects" -> job.setReducerClass(Collects.class);
      case "caches" -> job.setReducerClass(Caches.class);
      case "table" -> job.setReducerClass(HasATable.class);
      case "slow" -> job.setMapperClass(LooksUp.class);
      case "own-run" -> job.setMapperClass(OwnRun.class);
      case "super-run" -> job.setMapperClass(CallsSuperRun.class);
      case "catches" -> job.setMapperClass(CatchesAroundSuperRun.class);
      case "flushes" -> job.setMapperClass(Flushes.class);
      case "computes" -> job.setMapperClass(Computes.class);
      case "static" -> job.setMapperClass(HasAStaticTable.class);
      case "spreads" -> job.setPartitionerClass(Spreads.class);
      case "chain" -> {
        ChainMapper.addMapper(
            job,
            Mapper.class,
            Object.class,
            Text.class,
            LongWritable.class,
            Text.class,
            new Configuration(false));
        ChainMapper.addMapper(
            job,
            Parses.class,
            LongWritable.class,
            Text.class,
            Text.class,
            LongWritable.class,
            new Configuration(false));
      }
      case "combiner-collects" -> {
        job.setCombinerClass(Collects.class);
        job.getConfiguration().set("mapreduce.map.java.opts", "-Xmx120m");
      }
      case "outside" -> new FileOutputStream(job.getConfiguration().get("report")).close();
      default -> {}
    }
  }

  public static class Parses extends Mapper<Object, Text, Text, LongWritable> {
    @Override
    protected void map(Object offset, Text line, Context context)
        throws IOException, InterruptedException {
      if (!line.toString().startsWith("#")) {
        Hit hit = Hit.parse(line.toString());
        context.write(new Text(hit.user), new LongWritable(hit.bytes));
      }
    }
  }

  public static class LooksUp extends Parses {
    private final List<String> table = new ArrayList<>();

    @Override
    protected void setup(Context context) {
      for (int i = 0; i < 12_000; i++) {
        table.add("entry " + i);
      }
    }

    @Override
    protected void map(Object offset, Text line, Context context)
        throws IOException, InterruptedException {
      String text = line.toString();
      boolean known = table.contains(text); // the slow line
      if (!known) {
        super.map(offset, line, context);
      }
    }
  }

  public static class OwnRun extends Parses {
    @Override
    public void run(Context context) throws IOException, InterruptedException {
      while (context.nextKeyValue()) {
        map(context.getCurrentKey(), context.getCurrentValue(), context);
      }
    }
  }

  public static class CallsSuperRun extends Parses {
    @Override
    public void run(Context context) throws IOException, InterruptedException {
      context.setStatus("running");
      super.run(context);
    }
  }

  public static class CatchesAroundSuperRun extends Parses {
    @Override
    public void run(Context context) throws IOException, InterruptedException {
      while (true) {
        try {
          super.run(context);
          return;
        } catch (RuntimeException e) {
          context.getCounter("hits", "bad").increment(1);
        }
      }
    }
  }

  /** Holds its lines back, and writes them in batches. */
  public static class Flushes extends Parses {
    private final List<Text> batch = new ArrayList<>();

    @Override
    protected void map(Object offset, Text line, Context context)
        throws IOException, InterruptedException {
      batch.add(new Text(line));
      if (batch.size() == 5_000) {
        for (Text each : batch) {
          super.map(offset, each, context);
        }
        batch.clear();
      }
    }
  }

  /** Spends its time in methods that the JVM replaces with machine code of its own. */
  public static class Computes extends Parses {
    @Override
    protected void setup(Context context) {
      long end = System.nanoTime() + 1_500_000_000L;
      double sum = 0;
      while (System.nanoTime() < end) {
        for (int i = 0; i < 1_000; i++) {
          sum += Math.pow(2 + Math.sin(sum + i), 2.1);
        }
      }
      context.setStatus("The sum is " + sum);
    }
  }

  public static class HasAStaticTable extends Parses {
    static final byte[] TABLE = new byte[60 << 20];
  }

  /** Sends the values of one key to all reducers in turn. */
  public static class Spreads extends Partitioner<Text, LongWritable> {
    private int next;

    @Override
    public int getPartition(Text user, LongWritable bytes, int reducers) {
      return next++ % reducers;
    }
  }

  public static class Streams extends Reducer<Text, LongWritable, Text, LongWritable> {
    @Override
    protected void reduce(Text user, Iterable<LongWritable> values, Context context)
        throws IOException, InterruptedException {
      long sum = 0;
      for (LongWritable value : values) {
        sum = Hit.add(sum, value.get());
      }
      context.write(user, new LongWritable(sum));
    }
  }

  /** Keeps two kilobytes for each value, until the key's last value. */
  public static class Collects extends Reducer<Text, LongWritable, Text, LongWritable> {
    @Override
    protected void reduce(Text user, Iterable<LongWritable> values, Context context)
        throws IOException, InterruptedException {
      List<Object> all = new ArrayList<>();
      for (LongWritable value : values) {
        all.add(keep(Arrays.copyOf(value.toString().getBytes(UTF_8), 2048)));
      }
      context.write(user, new LongWritable(all.size()));
    }

    Object keep(byte[] visit) {
      return visit;
    }
  }

  /** Allocates as much as {@link Collects}, but lets the JVM take the memory back. */
  public static class Caches extends Collects {
    @Override
    Object keep(byte[] visit) {
      return new SoftReference<>(visit);
    }
  }

  /** Needs much memory whichever key it reduces. */
  public static class HasATable extends Streams {
    private final byte[] table = new byte[40 << 20];

    @Override
    protected void cleanup(Context context) {
      context.setStatus("The table has " + table.length + " bytes.");
    }
  }
}
