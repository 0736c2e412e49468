package com.acme.rehearse;

import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.lib.input.KeyValueTextInputFormat;
import org.apache.hadoop.mapreduce.lib.join.CompositeInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

/** Joins the outputs of two jobs, of which the second is made from the first one's settings. */
public class MapSideJoin {
  public static void main(String[] args) throws Exception {
    Job first = StoreTotals.job(args[0], "first");
    first.setNumReduceTasks(2);
    StoreTotals.run(first);
    Job second = Job.getInstance(first.getConfiguration());
    second.setJarByClass(MapSideJoin.class);
    FileOutputFormat.setOutputPath(second, new Path("second"));
    StoreTotals.run(second);

    Job join = StoreTotals.job(args);
    join.getConfiguration()
        .set(
            CompositeInputFormat.JOIN_EXPR,
            CompositeInputFormat.compose(
                "inner", KeyValueTextInputFormat.class, "first", "second"));
    join.setInputFormatClass(CompositeInputFormat.class);
    join.setMapperClass(Mapper.class);
    join.setNumReduceTasks(0);
    StoreTotals.run(join);
  }
}
