package dev.partwise.worker.output;

import dev.partwise.model.FileFormat;
import dev.partwise.worker.log.JobLog;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.CommonConfigurationKeysPublic;
import org.apache.hadoop.io.SequenceFile;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.CompressionCodecFactory;
import org.apache.hadoop.mapred.JobConf;
import org.jspecify.annotations.Nullable;

/** Writes compressed files and SequenceFiles out as text, with the project's codecs and classes. */
final class Decoder {

  private static final String SERIALIZATIONS = CommonConfigurationKeysPublic.IO_SERIALIZATIONS_KEY;

  private final List<JobConf> jobs;
  private @Nullable CompressionCodecFactory codecs;

  Decoder(List<JobConf> jobs) {
    this.jobs = jobs;
  }

  /** Writes a file's lines to {@code text}; returns false if it is to be checked as it is. */
  boolean decode(Path file, Path text) throws IOException {
    try {
      boolean isSequenceFile = FileFormat.of(file) == FileFormat.SEQUENCE_FILE;
      CompressionCodec codec = isSequenceFile ? null : codecOf(hadoopPath(file));
      if (!isSequenceFile && codec == null) {
        return false;
      }
      Files.createDirectories(text.getParent());
      try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(text), 1 << 16)) {
        if (codec == null) {
          writeRecords(hadoopPath(file), out);
        } else {
          try (InputStream raw = Files.newInputStream(file);
              InputStream in = codec.createInputStream(new BufferedInputStream(raw))) {
            in.transferTo(out);
          }
        }
      }
      return true;
    } catch (IOException | RuntimeException | LinkageError | InternalError e) {
      JobLog.stackTrace("Cannot read " + file, e);
      throw new IOException(e);
    }
  }

  private @Nullable CompressionCodec codecOf(org.apache.hadoop.fs.Path file) {
    // Loading the codecs takes longer than a small job does.
    if (!file.getName().contains(".") || file.getName().endsWith(".txt")) {
      return null;
    }
    if (codecs == null) {
      codecs = new CompressionCodecFactory(new Configuration());
    }
    return codecs.getCodec(file);
  }

  private void writeRecords(org.apache.hadoop.fs.Path file, OutputStream out) throws IOException {
    try (SequenceFile.Reader reader =
        new SequenceFile.Reader(readerSettings(), SequenceFile.Reader.file(file))) {
      Object key = null;
      Object value = null;
      while ((key = reader.next(key)) != null) {
        value = reader.getCurrentValue(value);
        RecordText.write(key, value, out);
      }
    }
  }

  /** Returns the last job's settings, with the serializations that any of the jobs has named. */
  private Configuration readerSettings() {
    if (jobs.isEmpty()) {
      return new Configuration();
    }
    Configuration conf = new Configuration(jobs.get(jobs.size() - 1));
    conf.setClassLoader(Thread.currentThread().getContextClassLoader());
    Set<String> serializations =
        new LinkedHashSet<>(conf.getTrimmedStringCollection(SERIALIZATIONS));
    jobs.forEach(job -> serializations.addAll(job.getTrimmedStringCollection(SERIALIZATIONS)));
    conf.set(SERIALIZATIONS, String.join(",", serializations));
    return conf;
  }

  private static org.apache.hadoop.fs.Path hadoopPath(Path file) {
    return new org.apache.hadoop.fs.Path(file.toUri());
  }
}
