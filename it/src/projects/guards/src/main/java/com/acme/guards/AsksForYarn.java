package com.acme.guards;

import com.acme.WordCount;
import org.apache.hadoop.conf.Configuration;

public class AsksForYarn {
  public static void main(String[] args) throws Exception {
    Configuration conf = new Configuration();
    conf.set("mapreduce.framework.name", "yarn");
    conf.set("yarn.resourcemanager.address", args[2]);
    System.exit(WordCount.job(conf, args[0], args[1]).waitForCompletion(true) ? 0 : 1);
  }
}
