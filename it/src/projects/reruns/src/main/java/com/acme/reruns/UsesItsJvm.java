package com.acme.reruns;

import com.acme.WordCount;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.Provider;
import java.security.Security;
import java.util.Locale;
import java.util.logging.FileHandler;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;

/**
 * A word count with one more word, which depends on its JVM in the way that the third argument
 * names.
 */
public class UsesItsJvm {
  private static String shop = "nowhere";
  private static ServerSocket guard;

  public static void main(String[] args) throws Exception {
    Job job = WordCount.job(args);
    Configuration conf = job.getConfiguration();
    conf.set("way", args[2]);
    job.setMapperClass(AddsAWord.class);
    noteProcess(Files.createDirectories(Path.of(conf.get("diaries"))), args[2]);
    switch (args[2]) {
      case "once-per-jvm" -> URL.setURLStreamHandlerFactory(protocol -> null);
      case "asks-first" -> {
        conf.set(
            "word", System.getProperty("shop") + "-" + Locale.getDefault().equals(Locale.KOREA));
        System.setProperty("shop", "york");
        Locale.setDefault(Locale.KOREA);
      }
      case "sets-a-property" -> System.setProperty("shop", "york");
      case "keeps-a-static" -> shop = "york";
      case "holds-a-port" ->
          guard = new ServerSocket(conf.getInt("port", 0), 1, InetAddress.getLoopbackAddress());
      case "writes-its-process" -> conf.set("word", "process-" + ProcessHandle.current().pid());
      default -> {}
    }
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }

  /** A job that writes any other file than a log would only run once. */
  private static void noteProcess(Path diaries, String way) throws IOException {
    new FileHandler(
            diaries.resolve(way + "@" + ProcessHandle.current().pid() + ".log").toString(), true)
        .close();
  }

  /** The JDK keeps the first one, and with it what the static field held at that time. */
  private static Provider provider() {
    Security.addProvider(new Provider("shops", "1", shop) {});
    return Security.getProvider("shops");
  }

  static class AddsAWord extends WordCount.Tokenizer {
    @Override
    protected void map(Object offset, Text line, Context context)
        throws IOException, InterruptedException {
      super.map(offset, line, context);
      Configuration conf = context.getConfiguration();
      String word =
          switch (conf.get("way")) {
            case "names-its-file" -> ((FileSplit) context.getInputSplit()).getPath().toString();
            case "sets-a-property" -> System.getProperty("shop", "nowhere");
            case "keeps-a-static" -> provider().getInfo();
            default -> conf.get("word", "more");
          };
      context.write(new Text(word), new IntWritable(1));
    }
  }
}
