package dev.partwise.worker.output;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.partwise.job.OutputFile;
import dev.partwise.worker.JobLog;
import dev.partwise.worker.Stacks;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.SequenceFile;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.CompressionCodecFactory;
import org.jspecify.annotations.Nullable;

/** Writes compressed files and SequenceFiles out as text, with the project's codecs and classes. */
public final class Decoder {
  private static final int NEWEST_SEQUENCE_FILE_VERSION = 6;

  private final Path folder;
  private final Configuration conf = new Configuration();
  private @Nullable CompressionCodecFactory codecs;

  /** Opens a file's bytes. */
  public interface Source {
    InputStream open() throws IOException;
  }

  /** Takes the folder for the text, which is only made if a file needs it. */
  public Decoder(Path folder) {
    this.folder = folder;
  }

  /** Returns the decoded content, or nothing if the file is to be checked as it is. */
  public Optional<OutputFile.Content> decode(
      String name, Source source, org.apache.hadoop.fs.Path file) {
    try {
      boolean isSequenceFile = isSequenceFile(source);
      CompressionCodec codec = isSequenceFile ? null : codecOf(file);
      if (!isSequenceFile && codec == null) {
        return Optional.empty();
      }
      Path text = folder.resolve(name);
      Files.createDirectories(text.getParent());
      try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(text), 1 << 16)) {
        if (codec == null) {
          writeRecords(file, out);
        } else {
          try (InputStream raw = source.open();
              InputStream in = codec.createInputStream(new BufferedInputStream(raw))) {
            in.transferTo(out);
          }
        }
      }
      return Optional.of(new OutputFile.Content.Decoded(text.toString()));
    } catch (IOException | RuntimeException | LinkageError | InternalError e) {
      JobLog.stackTrace("Cannot read " + name, e);
      return Optional.of(new OutputFile.Content.Unreadable(Stacks.describe(e).root().toString()));
    }
  }

  private static boolean isSequenceFile(Source source) throws IOException {
    try (InputStream in = source.open()) {
      String start = new String(in.readNBytes(4), ISO_8859_1);
      return start.length() == 4
          && start.startsWith("SEQ")
          && start.charAt(3) <= NEWEST_SEQUENCE_FILE_VERSION;
    }
  }

  private @Nullable CompressionCodec codecOf(org.apache.hadoop.fs.Path file) {
    // Loading the codecs takes longer than a small job does.
    if (!file.getName().contains(".") || file.getName().endsWith(".txt")) {
      return null;
    }
    if (codecs == null) {
      codecs = new CompressionCodecFactory(conf);
    }
    return codecs.getCodec(file);
  }

  private void writeRecords(org.apache.hadoop.fs.Path file, OutputStream out) throws IOException {
    try (SequenceFile.Reader reader =
        new SequenceFile.Reader(conf, SequenceFile.Reader.file(file))) {
      Object key = null;
      Object value = null;
      while ((key = reader.next(key)) != null) {
        value = reader.getCurrentValue(value);
        RecordText.write(key, value, out);
      }
    }
  }
}
