package com.acme.guards;

import com.acme.WordCount;
import java.net.URI;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hdfs.DistributedFileSystem;

/** Makes its own client for the address in its third argument. */
public class ConstructsHdfs {
  public static void main(String[] args) throws Exception {
    new DistributedFileSystem().initialize(URI.create(args[2]), new Configuration());
    WordCount.main(new String[] {args[0], args[1]});
  }
}
