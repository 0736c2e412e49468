package dev.partwise.template.input;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.CompressionCodecFactory;
import org.apache.hadoop.util.LineReader;

/** A file's separator, header and columns, which every task detects from the file's first lines. */
final class TableFile {
  private static final int LINES_READ = 100;
  private static final int BYTES_READ = 64 << 10;

  final String name;
  final Charset charset;
  final char separator;
  final Layout layout;

  /** The byte offset at which the records start, after any titles and the header. */
  final long recordsStart;

  /** The header line, or null. Concatenated files repeat it further down. */
  final String header;

  TableFile(Path file, Configuration conf) throws IOException {
    name =
        new Path(file.getFileSystem(conf).getWorkingDirectory().toUri().relativize(file.toUri()))
            .toString();
    charset = Lines.charset(conf);
    List<String> lines = new ArrayList<>();
    List<Long> ends = new ArrayList<>();
    readTop(file, conf, lines, ends);

    List<DeclaredColumn> columns = DeclaredColumn.allIn(conf);
    // If the job needs just one column, try whole lines first, because a URL may contain commas.
    boolean isList =
        columns.size() == 1 && columns.get(0).position == 0 && !columns.get(0).isPickedByNumber();
    String separators = TableInputFormat.separator(conf) + (isList ? "\n" : "") + "\t;,|\f \n";
    int mostFields = conf.getInt(TableInputFormat.MOST_FIELDS, Layout.ANY_WIDTH);
    FileTop best =
        separators
            .chars()
            .distinct()
            .mapToObj(each -> new FileTop(lines, (char) each, columns, mostFields))
            .max(Comparator.comparingLong(FileTop::score))
            .get();
    separator = best.separator;
    layout = best.layout(name);
    header = best.headerIndex < 0 ? null : lines.get(best.headerIndex);
    recordsStart = best.skipped() == 0 ? 0 : ends.get(best.skipped() - 1);
  }

  private void readTop(Path file, Configuration conf, List<String> lines, List<Long> ends)
      throws IOException {
    CompressionCodec codec = new CompressionCodecFactory(conf).getCodec(file);
    try (InputStream in = file.getFileSystem(conf).open(file);
        LineReader reader =
            new LineReader(
                codec == null ? in : codec.createInputStream(in),
                TableInputFormat.delimiter(conf))) {
      Text line = new Text();
      for (long offset = 0;
          lines.size() < LINES_READ && (lines.size() < 10 || offset < BYTES_READ); ) {
        int length = reader.readLine(line, Lines.LONGEST + 1, Lines.LONGEST + 2);
        if (length == 0) {
          break;
        }
        offset += length;
        if (!lines.isEmpty() && Lines.isBinary(line)) {
          break; // Ignore this binary line here. TableReader rejects it later.
        }
        String text = Lines.decode(line, charset, "it");
        if (!Lines.isBlank(text)) {
          lines.add(text);
          ends.add(offset);
        }
      }
    } catch (IOException e) {
      throw new IOException("Cannot read " + name + ": " + e.getMessage(), e);
    }
  }
}
