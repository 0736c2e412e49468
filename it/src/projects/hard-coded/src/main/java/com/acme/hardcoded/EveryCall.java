package com.acme.hardcoded;

import com.acme.WordCount;
import java.io.OutputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.permission.FsPermission;

/** Gives the default file system the addresses of a cluster, and prints what it answers. */
public class EveryCall {
  public static void main(String[] args) throws Exception {
    Configuration conf = new Configuration();
    FileSystem files = FileSystem.get(conf);
    Path folder = files.makeQualified(new Path(args[0] + "/drafts"));
    Path file = new Path(folder, "first");
    files.mkdirs(folder);
    files.create(file).close();
    try (OutputStream out = files.append(file)) {
      out.write(new byte[] {'a', 'b', 'c'});
    }
    files.truncate(file, 2);
    files.setPermission(file, FsPermission.getFileDefault());
    files.setTimes(file, 0, 0);
    files.copyToLocalFile(file, new Path("copy"));
    files.copyFromLocalFile(new Path("copy"), new Path(folder, "second"));
    files.rename(file, new Path(folder, "third"));
    System.out.println(
        String.join(
            " ",
            files.listFiles(folder, true).next().getPath().toString().replace(args[0], ""),
            files.globStatus(new Path(folder, "t*"))[0].getPath().toString().replace(args[0], ""),
            String.valueOf(files.getContentSummary(folder).getLength()),
            Lookups.firstLine(files.resolvePath(new Path(folder, "third")), conf)));
    files.deleteOnExit(folder);
    WordCount.job(conf, args[0] + "/logs", args[0] + "/out").waitForCompletion(true);
  }
}
