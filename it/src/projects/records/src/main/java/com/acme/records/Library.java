package com.acme.records;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.GenericWritable;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.MapWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.aggregate.ValueAggregatorBaseDescriptor;
import org.apache.hadoop.mapreduce.lib.aggregate.ValueAggregatorCombiner;
import org.apache.hadoop.mapreduce.lib.aggregate.ValueAggregatorJobBase;
import org.apache.hadoop.mapreduce.lib.aggregate.ValueAggregatorMapper;
import org.apache.hadoop.mapreduce.lib.aggregate.ValueAggregatorReducer;
import org.apache.hadoop.mapreduce.lib.chain.ChainMapper;
import org.apache.hadoop.mapreduce.lib.fieldsel.FieldSelectionHelper;
import org.apache.hadoop.mapreduce.lib.fieldsel.FieldSelectionMapper;
import org.apache.hadoop.mapreduce.lib.fieldsel.FieldSelectionReducer;
import org.apache.hadoop.mapreduce.lib.map.MultithreadedMapper;
import org.apache.hadoop.mapreduce.lib.partition.KeyFieldBasedComparator;
import org.apache.hadoop.mapreduce.lib.partition.KeyFieldBasedPartitioner;
import org.apache.hadoop.util.ToolRunner;

/** Jobs made of Hadoop's own classes. */
public class Library extends Variants {
  public static void main(String[] args) throws Exception {
    System.exit(ToolRunner.run(new Library(), args));
  }

  @Override
  void change(Job job, String variant) throws Exception {
    Configuration conf = job.getConfiguration();
    switch (variant) {
      case "chain" -> {
        Configuration own = new Configuration(false);
        own.setInt("factor", 2);
        ChainMapper.addMapper(
            job,
            Settings.Scaled.class,
            Object.class,
            Text.class,
            Text.class,
            IntWritable.class,
            own);
        ChainMapper.addMapper(
            job,
            Mapper.class,
            Text.class,
            IntWritable.class,
            Text.class,
            IntWritable.class,
            new Configuration(false));
      }
      case "threads" -> {
        job.setMapperClass(MultithreadedMapper.class);
        MultithreadedMapper.setMapperClass(job, Amounts.class);
      }
      case "fields" -> {
        conf.set(FieldSelectionHelper.MAP_OUTPUT_KEY_VALUE_SPEC, "0,1:1");
        conf.set(FieldSelectionHelper.REDUCE_OUTPUT_KEY_VALUE_SPEC, "0:1-");
        job.setMapperClass(FieldSelectionMapper.class);
        job.setReducerClass(FieldSelectionReducer.class);
        job.setOutputValueClass(Text.class);
        job.setSortComparatorClass(KeyFieldBasedComparator.class);
        KeyFieldBasedComparator.setKeyFieldComparatorOptions(job, "-k1,1 -k2,2nr");
        job.setPartitionerClass(KeyFieldBasedPartitioner.class);
        conf.set(KeyFieldBasedPartitioner.PARTITIONER_OPTIONS, "-k1,1");
        job.setNumReduceTasks(2);
      }
      case "aggregate" -> {
        conf.setInt(ValueAggregatorJobBase.DESCRIPTOR_NUM, 1);
        conf.set(
            ValueAggregatorJobBase.DESCRIPTOR + ".0",
            "UserDefined," + ValueAggregatorBaseDescriptor.class.getName());
        conf.set(MRJobConfig.MAP_INPUT_FILE, "amounts");
        job.setMapperClass(ValueAggregatorMapper.class);
        job.setCombinerClass(ValueAggregatorCombiner.class);
        job.setReducerClass(ValueAggregatorReducer.class);
        job.setOutputValueClass(Text.class);
      }
      default -> {
        job.setMapperClass(Wraps.class);
        job.setMapOutputValueClass(Either.class);
        job.setReducerClass(Unwraps.class);
      }
    }
  }

  public static class Either extends GenericWritable {
    @Override
    @SuppressWarnings({"unchecked", "rawtypes"})
    protected Class<? extends Writable>[] getTypes() {
      return new Class[] {Text.class, MapWritable.class};
    }
  }

  public static class Wraps extends Mapper<Object, Text, Text, Either> {

    @Override
    protected void map(Object offset, Text line, Context context)
        throws IOException, InterruptedException {
      MapWritable map = new MapWritable();
      for (int i = 0; i < 20; i++) {
        map.put(new IntWritable(i * 16), line);
      }
      Either either = new Either();
      either.set(amount(line) > 1 ? map : line);
      context.write(name(line), either);
    }
  }

  public static class Unwraps extends Reducer<Text, Either, Text, IntWritable> {

    @Override
    protected void reduce(Text key, Iterable<Either> values, Context context)
        throws IOException, InterruptedException {
      for (Either value : values) {
        context.write(key, new IntWritable(value.get() instanceof Text ? 1 : 2));
      }
    }
  }
}
