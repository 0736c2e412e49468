package com.acme.survival;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.acme.WordCount;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

/** A word count whose mapper first meets the mishap that the third argument names. */
public class Mishap {
  private static final int MEGABYTE = 1 << 20;

  public static void main(String[] args) throws Exception {
    Job job = WordCount.job(args);
    job.getConfiguration().set("mishap", args[2]);
    job.setMapperClass(Victim.class);
    job.waitForCompletion(true);
  }

  static class Victim extends WordCount.Tokenizer {
    @Override
    protected void setup(Context context) throws IOException, InterruptedException {
      switch (context.getConfiguration().get("mishap")) {
        case "waits" -> awaitRelease(Path.of(context.getConfiguration().get("signals")));
        case "halts" -> Runtime.getRuntime().halt(0);
        case "hoards" -> hoard();
        case "floods" -> flood();
        case "overflows" -> overflow(context);
        default -> throw new IllegalArgumentException();
      }
    }
  }

  /** Tells the test which process it is in, and waits for its word. */
  private static void awaitRelease(Path signals) throws IOException, InterruptedException {
    Path pid = Files.writeString(signals.resolve("pid.tmp"), "" + ProcessHandle.current().pid());
    Files.move(pid, signals.resolve("pid"), StandardCopyOption.ATOMIC_MOVE);
    while (!Files.exists(signals.resolve("release"))) {
      Thread.sleep(20);
    }
  }

  private static void hoard() {
    List<byte[]> hoard = new ArrayList<>();
    while (true) {
      hoard.add(new byte[MEGABYTE]);
    }
  }

  /** Prints a gigabyte in lines, and another without any line end. */
  private static void flood() {
    byte[] lines = ("x".repeat(1023) + "\n").repeat(1024).getBytes(UTF_8);
    byte[] endless = "y".repeat(MEGABYTE).getBytes(UTF_8);
    for (int i = 0; i < 1024; i++) {
      System.out.write(lines, 0, MEGABYTE);
      System.err.write(endless, 0, MEGABYTE);
    }
  }

  /** Writes more than the test lets a file hold, and swallows the error. */
  private static void overflow(Mapper<?, ?, ?, ?>.Context context) throws InterruptedException {
    try (OutputStream out =
        FileSystem.get(context.getConfiguration())
            .create(FileOutputFormat.getPathForWorkFile(context, "big", ".bin"))) {
      for (int i = 0; i < 300; i++) {
        out.write(new byte[MEGABYTE]);
      }
    } catch (IOException | Error e) {
      e.printStackTrace();
    }
  }
}
