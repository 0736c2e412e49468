package com.acme.places;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.acme.WordCount;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;

/**
 * Mappers that take a word from somewhere, and put it before each line. The third argument says
 * where from.
 */
public class InATask {
  public static void main(String[] args) throws Exception {
    Job job = WordCount.job(args);
    Configuration conf = job.getConfiguration();

    if (args[2].equals("local-uri")) {
      job.addCacheFile(new File(args[3]).toURI());
    }

    conf.set("source", args[2]);
    conf.set("file", args[3]);
    job.setMapperClass(Prefixes.class);
    if (args[2].equals("driver-file")) {
      Files.copy(new File(args[3]).toPath(), new File("made.txt").toPath());
      FileSystem.get(conf).copyFromLocalFile(new Path("made.txt"), new Path("uploaded.txt"));
    }
    if (args[2].matches("cache-path|local-copy|falls-back") || conf.getBoolean("sound", false)) {
      job.addCacheFile(
          new URI((args[2].equals("driver-file") ? "uploaded.txt" : args[3]) + "#link"));
    }
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }

  static class Prefixes extends WordCount.Tokenizer {
    @Override
    protected void setup(Context context) throws IOException, InterruptedException {
      context.write(new Text(word(context).strip()), new IntWritable(1));
    }

    private static String word(Context context) throws IOException {
      Configuration conf = context.getConfiguration();
      File file = new File(conf.get("file"));
      if (conf.getBoolean("sound", false)) {
        return read(new FileInputStream("link"));
      }
      return switch (conf.get("source")) {
        case "cache-path" -> read(new FileInputStream(context.getCacheFiles()[0].getPath()));
        case "driver-file" -> read(new FileInputStream("made.txt"));
        case "nio" -> Files.readString(file.toPath());
        case "file-uri" ->
            read(new Path(file.toURI()).getFileSystem(conf).open(new Path(file.toURI())));
        case "if-it-exists" -> file.exists() ? read(new FileInputStream(file)) : "none";
        case "falls-back" -> read(new FileInputStream(file.exists() ? file : new File("link")));
        case "default-fs" -> read(FileSystem.get(conf).open(new Path(conf.get("file"))));

        case "local-copy" ->
            read(FileSystem.get(conf).open(new Path(conf.get("mapreduce.job.cache.local.files"))));
        case "local-uri" -> "none";

        case "own-download" -> {
          FileSystem.get(conf).copyToLocalFile(new Path(conf.get("file")), new Path("copy.txt"));
          yield read(new FileInputStream("copy.txt"));
        }
        case "scratch" -> {
          Files.writeString(Files.createFile(new File("scratch.txt").toPath()), "scratch");
          yield read(new FileInputStream("scratch.txt"));
        }
        default -> throw new IllegalArgumentException();
      };
    }

    private static String read(InputStream in) throws IOException {
      try (in) {
        return new String(in.readAllBytes(), UTF_8);
      }
    }
  }
}
