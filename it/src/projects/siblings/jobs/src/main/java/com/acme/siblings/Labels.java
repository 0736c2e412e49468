package com.acme.siblings;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.acme.WordCount;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Paths;
import org.apache.hadoop.mapreduce.Job;
import org.example.shared.Shared;

/** Counts words, and adds a label from the source that its third argument names. */
public class Labels {
  public static void main(String[] args) throws Exception {
    Job job = WordCount.job(args);
    job.waitForCompletion(true);

    String label =
        switch (args[2]) {
          case "text" -> args[3];
          case "property" -> job.getConfiguration().get("label");
          case "resource" -> resource(args[3]);
          case "file" -> args[3] + " " + Files.readString(Paths.get(args[3]));
          case "files" -> Files.readString(Paths.get(args[3].split(":")[1]));
          case "clock" -> Long.toString(Shared.now());
          default -> Shared.label();
        };
    Files.writeString(Paths.get(args[1], "label.txt"), label.strip() + "\n");
  }

  private static String resource(String name) throws IOException {
    try (InputStream in = Labels.class.getResourceAsStream(name)) {
      return in == null ? "none" : new String(in.readAllBytes(), UTF_8);
    }
  }
}
