package com.acme.places;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.acme.WordCount;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.FileUtil;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Job;

/** Drivers that are right on a local disk and wrong on HDFS. The third argument picks one. */
public class OnHdfs {
  public static void main(String[] args) throws Exception {
    Job job = WordCount.job(args);
    boolean sound = job.getConfiguration().getBoolean("sound", false);
    FileSystem files = FileSystem.get(job.getConfiguration());
    // A mini cluster gives relative paths, which this machine has too.
    for (int i = 0; i < 2 && job.getConfiguration().getBoolean("addresses", false); i++) {
      args[i] = files.makeQualified(new Path(args[i])).toString();
    }
    Path output = new Path(args[1]);
    Path part = new Path(output, "part-r-00000");
    if (!job.waitForCompletion(true)) {
      System.exit(1);
    }
    switch (args[2]) {
      case "missing-folder" -> {
        if (sound) {
          files.mkdirs(new Path(output, "daily"));
        }
        files.rename(part, new Path(output, "daily/counts.txt"));
      }
      case "existing-file" -> {
        write(files, new Path(output, "latest.txt"), "old");
        if (sound) {
          files.delete(new Path(output, "latest.txt"), false);
        }
        files.rename(part, new Path(output, "latest.txt"));
      }
      case "local-input" ->
          write(
              files,
              new Path(output, "seen.txt"),
              String.valueOf(sound ? files.exists(new Path(args[0])) : new File(args[0]).exists()));
      case "closed" -> {
        (sound
                ? FileSystem.newInstance(job.getConfiguration())
                : FileSystem.get(job.getConfiguration()))
            .close();
        write(files, new Path(output, "done.txt"), "done");
      }
      case "two-writers" -> {
        try (OutputStream first = files.create(new Path(output, sound ? "empty.txt" : "log.txt"))) {
          write(files, new Path(output, "log.txt"), "second");
        }
      }
      default -> misplaceAFile(args, job, sound);
    }
  }

  private static void misplaceAFile(String[] args, Job job, boolean sound) throws IOException {
    FileSystem files = FileSystem.get(job.getConfiguration());
    Path output = new Path(args[1]);
    Path part = new Path(output, "part-r-00000");
    switch (args[2]) {
      case "local-output" -> {
        if (sound) {
          write(files, new Path(output, "sub/x.txt"), "x");
        } else {
          new File(args[1], "sub").mkdirs();
          Files.writeString(new File(args[1], "sub/x.txt").toPath(), "x\n");
        }
      }
      case "unclosed" -> {
        OutputStream out = files.create(new Path("note.txt"));
        out.write("note\n".getBytes(UTF_8));
        out.flush();
        if (sound) {
          out.close();
        }
        try (InputStream in = files.open(new Path("note.txt"))) {
          write(files, new Path(output, "seen.txt"), "" + in.readAllBytes().length);
        }
      }
      case "other-scheme" -> {
        Path qualified =
            files.makeQualified(sound ? new Path("flag") : new Path("s3a://bucket/flag"));
        write(files, new Path(output, "seen.txt"), qualified.getName());
      }
      case "one-read" -> {
        write(files, new Path("lookup.txt"), "x".repeat(300_000));
        byte[] all = new byte[300_001];
        try (InputStream in = files.open(new Path("lookup.txt"))) {
          write(
              files,
              new Path(output, "read.txt"),
              "" + (sound ? in.readNBytes(all, 0, all.length) : in.read(all)));
        }
      }
      case "colon" ->
          write(files, new Path(args[1] + (sound ? "/12-30/at.txt" : "/12:30/at.txt")), "noon");
      case "local-step" -> {
        files.rename(part, new Path("step.txt"));
        try (InputStream in =
            sound ? files.open(new Path("step.txt")) : new FileInputStream("step.txt")) {
          write(files, new Path(output, "bytes.txt"), String.valueOf(in.readAllBytes().length));
        }
      }
      case "never-uploaded" -> {
        File draft = File.createTempFile("note", ".txt");
        Files.writeString(draft.toPath(), "note\n");
        FileUtil.copy(
            sound ? FileSystem.getLocal(job.getConfiguration()) : files,
            new Path(draft.getPath()),
            files,
            new Path(output, "note.txt"),
            false,
            job.getConfiguration());
      }
      default -> throw new IllegalArgumentException(args[2]);
    }
  }

  static void write(FileSystem files, Path file, String line) throws IOException {
    try (OutputStream out = files.create(file)) {
      out.write((line + "\n").getBytes(UTF_8));
    }
  }
}
