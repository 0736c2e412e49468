package dev.partwise.archetype;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.mapred.LocalJobRunner;
import org.apache.hadoop.util.Tool;
import org.apache.hadoop.util.ToolRunner;
import org.apache.log4j.Level;
import org.apache.log4j.Logger;
import org.apache.log4j.SimpleLayout;
import org.apache.log4j.WriterAppender;
import org.junit.jupiter.api.io.TempDir;

/** A base for tests that run drivers in this JVM, in Hadoop's local mode. */
abstract class LocalHadoop {
  static final String KEEP = "input.rejects=keep";
  static final String REDUCES = "mapreduce.job.reduces=";
  static final String SPLIT_SIZE = "mapreduce.input.fileinputformat.split.maxsize=";

  /** As the three characters that stand for its bytes. */
  static final String BOM = bytesOf("\uFEFF", UTF_8);

  @TempDir Path folder;

  /** Spells encoded text with one character for each byte, as inputs and results are here. */
  static String bytesOf(String text, Charset charset) {
    return new String(text.getBytes(charset), ISO_8859_1);
  }

  Path newFolder() throws IOException {
    return Files.createTempDirectory(folder, "run");
  }

  Result run(SampleJob job, String input, String... properties) throws Exception {
    return run(
        job, Files.writeString(newFolder().resolve("in.txt"), input, ISO_8859_1), properties);
  }

  Result run(SampleJob job, Path input, String... properties) throws Exception {
    return run(job, input, newFolder().resolve("out"), properties);
  }

  Result run(SampleJob job, Path input, Path output, String... properties) throws Exception {
    Stream<String> quick =
        Stream.of(
            "mapreduce.client.completion.pollinterval=5",
            "mapreduce.client.progressmonitor.pollinterval=5",
            "mapreduce.task.io.sort.mb=1",
            "hadoop.tmp.dir=" + folder.resolve("tmp"),
            "mapreduce.jobtracker.staging.root.dir=" + folder.resolve("staging"));
    List<String> args = new ArrayList<>();
    Stream.concat(quick, Stream.of(properties)).forEach(property -> args.add("-D" + property));
    args.addAll(List.of(input.toString(), output.toString()));

    ByteArrayOutputStream messages = new ByteArrayOutputStream();
    int exitCode = launch(job.newDriver(), args, new PrintStream(messages, true, UTF_8));
    return new Result(exitCode, messages.toString(UTF_8), Result.filesIn(output));
  }

  private static int launch(Tool driver, List<String> args, PrintStream messages) throws Exception {
    PrintStream out = System.out;
    PrintStream err = System.err;
    // Local mode tells of a task's exception only in its log.
    WriterAppender log =
        new WriterAppender(new SimpleLayout(), new OutputStreamWriter(messages, UTF_8));
    Logger.getRootLogger().setLevel(Level.WARN);
    Logger.getRootLogger().addAppender(log);
    System.setOut(messages);
    System.setErr(messages);
    try {
      return ToolRunner.run(driver, args.toArray(String[]::new));
    } catch (IOException | UncheckedIOException | IllegalArgumentException e) {
      // This is what the JVM does when main throws.
      messages.println(e);
      return 1;
    } finally {
      awaitJobThreads();
      System.setOut(out);
      System.setErr(err);
      Logger.getRootLogger().removeAppender(log);
    }
  }

  /** A job's state says that it failed a moment before its thread logs why. */
  private static void awaitJobThreads() throws InterruptedException {
    for (Thread thread : Thread.getAllStackTraces().keySet()) {
      if (thread.getClass().getEnclosingClass() == LocalJobRunner.class) {
        thread.join();
      }
    }
  }
}
