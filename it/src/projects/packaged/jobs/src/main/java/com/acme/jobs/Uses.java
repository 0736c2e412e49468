package com.acme.jobs;

import com.acme.WordCount;
import com.acme.forgotten.Names;
import com.acme.packed.Greeting;
import com.acme.packed.Word;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ServiceLoader;
import org.apache.commons.codec.binary.Base64;
import org.apache.commons.codec.binary.Hex;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.output.SequenceFileOutputFormat;

/** Counts words, and one more that comes from the library which its third argument names. */
public class Uses {
  public static void main(String[] args) throws Exception {
    Job job = WordCount.job(args);
    Configuration conf = job.getConfiguration();
    conf.set("library", args[2]);
    conf.setBoolean(
        "mapreduce.job.user.classpath.first", args[2].matches("codec-(first|in-driver)"));
    conf.setBoolean("mapreduce.job.classloader", args[2].equals("codec-loader"));
    job.setMapperClass(OneMore.class);
    if (args[2].equals("codec-in-driver")) {
      job.setJobName(encoded());
    }
    if (args[2].equals("driver-resource")) {
      job.setJobName(resourceAsAFile());
    }
    if (args[2].equals("records")) {
      job.setReducerClass(AsWords.class);
      job.setCombinerClass(Reducer.class);
      job.setMapOutputKeyClass(Text.class);
      job.setOutputKeyClass(Word.class);
      job.setOutputFormatClass(SequenceFileOutputFormat.class);
    }
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }

  private static String resourceAsAFile() throws IOException {
    return Files.readString(new File(Uses.class.getResource("/word.txt").getPath()).toPath());
  }

  private static String driverOf(String url) throws IOException {
    try {
      return Class.forName(url.startsWith("jdbc:h2:") ? "org.h2.Driver" : "org.postgresql.Driver")
          .getName();
    } catch (ClassNotFoundException e) {
      throw new IOException(e);
    }
  }

  static String describe(Hex codec) {
    return codec.getCharsetName();
  }

  private static String encoded() {
    return Base64.builder().get().encodeToString(new byte[] {1});
  }

  /** This module's provider. */
  public static class Hi implements Greeting {
    @Override
    public String word() {
      return "hi";
    }
  }

  static class OneMore extends WordCount.Tokenizer {
    @Override
    protected void setup(Context context) throws IOException, InterruptedException {
      String word =
          switch (context.getConfiguration().get("library")) {
            case "nothing", "records", "driver-resource" -> "plain";
            case "task-resource" -> resourceAsAFile();
            case "dialect" -> driverOf(context.getConfiguration().get("url"));
            case "forgotten" -> Names.first();
            case "service" ->
                ServiceLoader.load(Greeting.class).stream()
                    .map(provider -> provider.get().word())
                    .sorted()
                    .toList()
                    .toString();
            default -> encoded();
          };
      context.write(new Text(word), new IntWritable(1));
    }
  }

  static class AsWords extends Reducer<Text, IntWritable, Word, IntWritable> {
    @Override
    protected void reduce(Text text, Iterable<IntWritable> counts, Context context)
        throws IOException, InterruptedException {
      Word word = new Word();
      word.set(text);
      context.write(word, new IntWritable(WordCount.sum(counts)));
    }
  }
}
