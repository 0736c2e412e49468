package com.acme.wild;

import com.acme.WordCount;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.input.SequenceFileInputFormat;
import org.apache.hadoop.mapreduce.lib.map.InverseMapper;
import org.apache.hadoop.mapreduce.lib.output.SequenceFileOutputFormat;

/** Counts into a folder beside the output, sorts by count, and deletes that folder. */
public class Chained {
  public static void main(String[] args) throws Exception {
    String temporary = args[1] + "-tmp";
    Job count = WordCount.job(args[0], temporary);
    count.setOutputFormatClass(SequenceFileOutputFormat.class);
    count.waitForCompletion(true);

    Job sort = WordCount.job(temporary, args[1]);
    sort.setInputFormatClass(SequenceFileInputFormat.class);
    sort.setMapperClass(InverseMapper.class);
    sort.setReducerClass(Reducer.class);
    sort.setOutputKeyClass(IntWritable.class);
    sort.setOutputValueClass(Text.class);
    sort.waitForCompletion(true);

    FileSystem.get(sort.getConfiguration()).delete(new Path(temporary), true);
  }
}
