package dev.partwise.template.patents;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.TaskInputOutputContext;
import org.apache.hadoop.mapreduce.lib.output.MultipleOutputs;

/**
 * Writes rows to {@code COUNTRY/part-m-NNNNN} through {@link MultipleOutputs}.
 *
 * <p>That class keeps every file open until the end, and a process may have only so many. So the
 * rows of the countries that come last wait in a temporary file, and get their turn on closing.
 */
final class CountryFiles {
  private static final int MAX_OPEN_FILES = 128;

  private final TaskInputOutputContext<?, ?, Text, NullWritable> context;
  private final MultipleOutputs<Text, NullWritable> outputs;
  private final Map<String, String> paths = new HashMap<>();
  private final WaitingRows waiting = new WaitingRows();

  CountryFiles(TaskInputOutputContext<?, ?, Text, NullWritable> context) {
    this.context = context;
    this.outputs = new MultipleOutputs<>(context);
  }

  void write(String country, Text row) throws IOException, InterruptedException {
    String path = paths.get(country);
    if (path == null && paths.size() < MAX_OPEN_FILES) {
      // A relative path stays in the attempt's work folder, so a failed attempt leaves nothing.
      path = country + "/part";
      paths.put(country, path);
    }
    if (path == null) {
      waiting.add(country, row);
    } else {
      outputs.write(row, NullWritable.get(), path);
    }
  }

  void close() throws IOException, InterruptedException {
    try (WaitingRows rows = waiting) {
      outputs.close();
      if (!rows.isEmpty()) {
        CountryFiles nextTurn = new CountryFiles(context);
        rows.writeTo(nextTurn);
        nextTurn.close();
      }
    }
  }
}
