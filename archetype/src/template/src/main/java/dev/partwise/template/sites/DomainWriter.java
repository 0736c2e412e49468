package dev.partwise.template.sites;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.mapreduce.Counter;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;

/** Writes one file for each domain. The keys are sorted, so only one file is open at a time. */
final class DomainWriter extends RecordWriter<Text, Text> {
  enum Count {
    DOMAINS
  }

  private final FileSystem fs;
  private final Path folder;
  private final CompressionCodec codec;
  private final Counter domains;
  private final Text openDomain = new Text();
  private OutputStream out;

  /** With a null {@code codec}, the files are not compressed. */
  DomainWriter(FileSystem fs, Path folder, CompressionCodec codec, Counter domains) {
    this.fs = fs;
    this.folder = folder;
    this.codec = codec;
    this.domains = domains;
  }

  @Override
  public void write(Text domain, Text site) throws IOException {
    if (!domain.equals(openDomain)) {
      closeFile();
      openFile(domain + ".txt");
      openDomain.set(domain);
    }
    out.write(site.getBytes(), 0, site.getLength());
    out.write('\n');
  }

  private void openFile(String name) throws IOException {
    Path file = new Path(folder, codec == null ? name : name + codec.getDefaultExtension());
    OutputStream stream = fs.create(file, false);
    out = new BufferedOutputStream(codec == null ? stream : codec.createOutputStream(stream));
    domains.increment(1);
  }

  /** Closes the current file. Errors must reach Hadoop, as a full disk often shows only here. */
  private void closeFile() throws IOException {
    try (OutputStream last = out) {
      out = null;
      if (last != null) {
        // Flush explicitly, because on Java 8 close() ignores an error while flushing.
        last.flush();
      }
    }
  }

  @Override
  public void close(TaskAttemptContext context) throws IOException {
    closeFile();
  }
}
