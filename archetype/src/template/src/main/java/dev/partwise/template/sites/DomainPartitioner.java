package dev.partwise.template.sites;

import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Partitioner;

/** Sends all sites of a domain to one reducer, so that no two reducers write the same file. */
public final class DomainPartitioner extends Partitioner<Text, NullWritable> {
  @Override
  public int getPartition(Text key, NullWritable nothing, int reducers) {
    return Math.floorMod(SiteMapper.domainIn(key).hashCode(), reducers);
  }
}
