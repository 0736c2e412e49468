package com.acme.guards;

import com.acme.WordCount;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.EnumSet;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.CreateFlag;
import org.apache.hadoop.fs.FileContext;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.FileUtil;
import org.apache.hadoop.fs.LocalFileSystem;
import org.apache.hadoop.fs.Options;
import org.apache.hadoop.fs.Path;

/** Writes over the file in its third argument, in the way that its fourth names. */
public class Overwrites {
  public static void main(String[] args) throws Exception {
    Configuration conf = new Configuration();
    LocalFileSystem files = FileSystem.getLocal(conf);
    FileContext context = FileContext.getLocalFSFileContext();
    Path victim = new Path(args[2]);
    Path own = new Path("own.txt");
    files.create(own).close();
    switch (args[3]) {
      case "create" -> files.create(victim).close();
      case "rename" -> files.rename(own, victim);
      case "copy" -> files.copyToLocalFile(own, victim);
      case "copy-to-file" -> FileUtil.copy(files, own, new File(args[2]), false, conf);
      case "link" -> {
        Files.createSymbolicLink(Paths.get("link"), Paths.get(args[2]));
        files.create(new Path("link")).close();
      }
      case "raw-append" -> files.getRaw().append(victim).close();
      case "raw-truncate" -> files.getRaw().truncate(victim, 0);
      case "context-create" ->
          context.create(victim, EnumSet.of(CreateFlag.CREATE, CreateFlag.OVERWRITE)).close();
      case "context-rename" -> context.rename(own, victim, Options.Rename.OVERWRITE);
      case "twice" -> {
        files.create(victim).close();
        context.create(victim, EnumSet.of(CreateFlag.OVERWRITE)).close();
        files.rename(own, victim);
        files.delete(victim, false);
      }
      default -> throw new IllegalArgumentException(args[3]);
    }
    WordCount.main(new String[] {args[0], args[1]});
  }
}
