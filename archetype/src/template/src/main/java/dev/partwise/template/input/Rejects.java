package dev.partwise.template.input;

import dev.partwise.template.driver.BadOptionException;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.TaskInputOutputContext;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.MultipleOutputs;
import org.apache.hadoop.mapreduce.lib.output.TextOutputFormat;

/** Fails the task on an unreadable line or, if the user asks for it, sets the line aside. */
final class Rejects {
  static final String FOLDER = "_rejected";

  private static final String OPTION = "input.rejects";
  private static final String NAMED_OUTPUT = "rejected";

  private final boolean keep;
  private final MultipleOutputs<?, ?> outputs;

  Rejects(TaskInputOutputContext<?, ?, ?, ?> context) {
    keep = keep(context.getConfiguration());
    outputs = new MultipleOutputs<>(context);
  }

  /** A named output has a format of its own, so it works beside any that the job has. */
  static void configure(Job job) {
    boolean firstPath = FileInputFormat.getInputPaths(job).length == 0;
    if (keep(job.getConfiguration()) && firstPath) {
      MultipleOutputs.addNamedOutput(
          job, NAMED_OUTPUT, TextOutputFormat.class, Text.class, Text.class);
    }
  }

  private static boolean keep(Configuration conf) {
    String value = conf.getTrimmed(OPTION, "fail");
    if (!value.matches("(?i)fail|keep")) {
      throw new BadOptionException(OPTION, value, "fail or keep");
    }
    return value.equalsIgnoreCase("keep");
  }

  void add(Line line, String cause) throws IOException, InterruptedException {
    if (!keep) {
      throw new IOException(
          String.format(
              "%s Mend it, or set the property %s to keep, which puts such lines in %s/.",
              line.describe(cause), OPTION, FOLDER));
    }
    Text details = new Text(line.file() + ":" + line.offset() + "\t" + cause);
    outputs.write(NAMED_OUTPUT, details, line.text(), FOLDER + "/part");
  }

  void close() throws IOException, InterruptedException {
    if (keep) {
      outputs.close();
    }
  }
}
