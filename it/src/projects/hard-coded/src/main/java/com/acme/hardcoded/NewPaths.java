package com.acme.hardcoded;

import com.acme.WordCount;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;

/**
 * Counts words from one path to the next, for all its arguments but the first, which says how it
 * gets its file system.
 */
public class NewPaths {
  public static void main(String[] args) throws Exception {
    Configuration conf = new Configuration();
    Path last = new Path(args[args.length - 1]);
    FileSystem files = fileSystem(args[0], last, conf);
    if (files.exists(last)) {
      throw new IOException("A real file shows through: " + last);
    }
    files.delete(last, true);
    for (int i = 1; i + 1 < args.length; i++) {
      if (!WordCount.job(conf, args[i], args[i + 1]).waitForCompletion(true)) {
        System.exit(1);
      }
    }
    try (InputStream result = files.open(files.globStatus(new Path(last, "part-*"))[0].getPath())) {
      result.transferTo(System.out);
    }
  }

  static FileSystem fileSystem(String how, Path output, Configuration conf) throws Exception {
    if (how.startsWith("get=")) {
      return FileSystem.get(new URI(how.substring(4)), conf);
    }
    if (how.startsWith("default=")) {
      conf.set("fs.defaultFS", how.substring(8));
    }
    return how.equals("own") ? output.getFileSystem(conf) : FileSystem.get(conf);
  }
}
