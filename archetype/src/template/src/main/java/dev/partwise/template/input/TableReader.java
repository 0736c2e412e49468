package dev.partwise.template.input;

import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Counter;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.apache.hadoop.mapreduce.lib.input.LineRecordReader;
import org.apache.hadoop.mapreduce.lib.output.TextOutputFormat;
import org.apache.hadoop.mapreduce.task.TaskAttemptContextImpl;

/** Turns the lines of one split into rows, and counts every line. */
final class TableReader extends RecordReader<LongWritable, Row> {
  private TaskAttemptContext context;
  private LineRecordReader lines;
  private TableFile file;
  private List<String> names;
  private Counter records;
  private RecordWriter<Text, Text> rejects;
  private Row row;

  @Override
  public void initialize(InputSplit split, TaskAttemptContext context) throws IOException {
    this.context = context;
    Configuration conf = context.getConfiguration();
    file = new TableFile(((FileSplit) split).getPath(), conf);
    names =
        DeclaredColumn.allIn(conf).stream().map(column -> column.name).collect(Collectors.toList());
    lines = new LineRecordReader(TableInputFormat.delimiter(conf));
    lines.initialize(split, context);
    Stream.of(LineCount.values()).forEach(context::getCounter);
    records = context.getCounter(LineCount.RECORDS);
  }

  @Override
  public boolean nextKeyValue() throws IOException, InterruptedException {
    while (nextLine()) {
      Text line = lines.getCurrentValue();
      try {
        String text = Lines.decode(line, file.charset, file.name);
        if (Lines.isBlank(text)) {
          context.getCounter(LineCount.BLANK_LINES).increment(1);
        } else if (getCurrentKey().get() < file.recordsStart || text.equals(file.header)) {
          context.getCounter(LineCount.HEADER_LINES).increment(1);
        } else {
          row =
              new Row(line, names, file.layout.read(new Cells(text, file.separator)), file.charset);
          records.increment(1);
          return true;
        }
      } catch (BadRowException e) {
        reject(line, e);
      }
    }
    return false;
  }

  /** Reads the next line. Adds the file's name to any error, because Hadoop's message omits it. */
  private boolean nextLine() throws IOException {
    try {
      return lines.nextKeyValue();
    } catch (IOException e) {
      throw new IOException("Cannot read " + file.name + ": " + e.getMessage(), e);
    }
  }

  private void reject(Text line, BadRowException cause) throws IOException, InterruptedException {
    if (!TableInputFormat.keepsRejects(context.getConfiguration())) {
      throw cause.at(
          file.name + " at byte " + getCurrentKey(), new String(line.copyBytes(), file.charset));
    }
    if (rejects == null) {
      // Open a file for rejected lines in the task attempt's work folder, as MultipleOutputs would.
      Configuration conf = new Configuration(context.getConfiguration());
      conf.set("mapreduce.output.basename", "_rejected/part");
      conf.set("mapreduce.output.textoutputformat.separator", "\t");
      rejects =
          new TextOutputFormat<Text, Text>()
              .getRecordWriter(new TaskAttemptContextImpl(conf, context.getTaskAttemptID()));
    }
    rejects.write(new Text(file.name + ":" + getCurrentKey() + "\t" + cause.getMessage()), line);
    context.getCounter(LineCount.REJECTED_LINES).increment(1);
  }

  @Override
  public LongWritable getCurrentKey() {
    return lines.getCurrentKey();
  }

  @Override
  public Row getCurrentValue() {
    return row;
  }

  @Override
  public float getProgress() throws IOException {
    return lines.getProgress();
  }

  @Override
  public void close() throws IOException {
    // Check for null, because Hadoop may call close() twice, or after initialize() has failed.
    try (LineRecordReader open = lines) {
      if (open != null && rejects != null) {
        rejects.close(context);
        rejects = null;
      }
    } catch (InterruptedException e) {
      throw new IOException(e);
    }
  }
}
