package dev.partwise.template.shapes;

import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Partitioner;

/** Gives each shape its own reducer, and so its own file. */
public final class ShapePartitioner extends Partitioner<IntWritable, Text> {
  @Override
  public int getPartition(IntWritable shape, Text line, int reducers) {
    return shape.get();
  }
}
