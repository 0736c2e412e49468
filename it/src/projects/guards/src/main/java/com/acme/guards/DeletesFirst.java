package com.acme.guards;

import com.acme.WordCount;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileContext;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;

/** Begins, as tutorials do, by deleting the path in its third argument. */
public class DeletesFirst {
  public static void main(String[] args) throws Exception {
    Path path = new Path(args[2]);
    switch (args.length > 3 ? args[3] : "plain") {
      case "no-defaults" -> path.getFileSystem(new Configuration(false)).delete(path, true);
      case "file-context" -> FileContext.getFileContext(path.toUri()).delete(path, true);
      case "default-fs" -> {
        Configuration conf = new Configuration();
        conf.set("fs.defaultFS", args[2]);
        FileSystem.get(conf).delete(new Path(args[1]), true);
      }

      case "caught" -> {
        try {
          path.getFileSystem(new Configuration()).delete(path, true);
        } catch (IOException | RuntimeException e) {
          e.printStackTrace();
        }
      }
      default -> path.getFileSystem(new Configuration()).delete(path, true);
    }
    WordCount.main(new String[] {args[0], args[1]});
  }
}
