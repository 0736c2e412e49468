package dev.partwise.worker.output;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.partwise.protocol.FileFormat;
import dev.partwise.protocol.OutputFile;
import dev.partwise.worker.driver.classloading.JobClassLoader;
import dev.partwise.worker.driver.classloading.LibraryCopies;
import dev.partwise.worker.driver.classloading.ReaderLoader;
import dev.partwise.worker.driver.log.JobLog;
import dev.partwise.worker.driver.settings.JobSettings;
import dev.partwise.worker.driver.settings.JvmDefaults;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.ServiceConfigurationError;
import java.util.Set;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.CommonConfigurationKeysPublic;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.CompressionCodecFactory;
import org.apache.hadoop.mapred.JobConf;
import org.jspecify.annotations.Nullable;

/**
 * Decodes compressed files and binary records into text, using the project's codecs and classes.
 */
final class Decoder implements Closeable {

  static final String SERIALIZATIONS = CommonConfigurationKeysPublic.IO_SERIALIZATIONS_KEY;

  private final List<JobConf> jobs;
  private final List<String> classPath;
  private final List<String> libraries;
  private final boolean isNeutral;
  private @Nullable CompressionCodecFactory codecs;
  private @Nullable JobClassLoader newClasses;

  /**
   * Creates a decoder for the output of a driver's jobs.
   *
   * @param classPath the class path that has the classes of the records
   * @param libraries the class path entries that read Avro, Parquet and ORC; they come before the
   *     JVM's own
   * @param isNeutral whether records are printed in UTC and in the locale en_US, so that the text
   *     is the same on every machine
   */
  Decoder(List<JobConf> jobs, List<String> classPath, List<String> libraries, boolean isNeutral) {
    this.libraries = libraries;
    this.jobs = jobs;
    this.classPath = classPath;
    this.isNeutral = isNeutral;
  }

  /**
   * Returns whether the JVM's default time zone and locale are already UTC and en_US, in which
   * records are normally printed.
   */
  static boolean isJvmNeutral() {
    JvmDefaults defaults = JvmDefaults.now();
    return defaults.zone().getID().matches("(Etc/)?UTC") && defaults.forFormats().equals(Locale.US);
  }

  @Override
  public void close() throws IOException {
    if (newClasses != null) {
      newClasses.close();
    }
  }

  /**
   * Decodes a file into lines in the file {@code text}. Returns null if the file needs no decoding.
   *
   * @param by the job that wrote the file, or null if the driver wrote it
   */
  OutputFile.Content.@Nullable Decoded decode(Path file, LocalOutput.@Nullable Writer by, Path text)
      throws IOException {
    JobConf writer = by == null ? null : by.job();
    boolean isText = by != null && by.origin().isText();
    FileFormat format = isText ? null : FileFormat.of(file);
    try {
      CompressionCodec codec = format != null ? null : codecOf(hadoopPath(file));
      if (format == null && codec == null) {
        FileFormat meant =
            FileFormat.meantFor(file, writer == null ? "" : JobSettings.outputFormat(writer));
        if (meant != null && !isText) {
          throw new EOFException(
              "The file appears to be " + meant.description() + ", but it is truncated");
        }
        return null;
      }
      List<String> types = new ArrayList<>();
      Files.createDirectories(text.getParent());
      try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(text), 1 << 16)) {
        if (codec == null) {
          types.add(requireNonNull(format).description());
          types.addAll(writeLines(file, format, readerSettings(writer), out));
        } else {
          try (InputStream raw = Files.newInputStream(file);
              InputStream in = codec.createInputStream(new BufferedInputStream(raw))) {
            in.transferTo(out);
          }
        }
      }
      return new OutputFile.Content.Decoded(
          text.toString(), types, format != null && format != FileFormat.SEQUENCE_FILE, null);
    } catch (IOException
        | RuntimeException
        | LinkageError
        | ServiceConfigurationError
        | InternalError
        | StackOverflowError e) {
      JobLog.stackTrace("Cannot read " + file, e);
      if (e instanceof LinkageError && format != null && !format.library().isEmpty()) {
        throw new IOException(
            "To read "
                + format.description()
                + ", Partwise needs these dependencies in the project: "
                + format.library()
                + ". Add them to the POM. This class or member is missing: "
                + e.getMessage());
      }
      throw e instanceof IOException failure ? failure : new IOException(e);
    }
  }

  // The try block never reads its resource, which is only there to be closed.
  @SuppressWarnings("try")
  private List<String> writeLines(
      Path file, FileFormat format, Configuration conf, OutputStream out) throws IOException {
    RecordFile reader = readerOf(format);
    if (format != FileFormat.SEQUENCE_FILE) {
      // A library looks up its services in the context class loader, which must have the same copy
      // of it.
      Thread thread = Thread.currentThread();
      ClassLoader ofTheJob = thread.getContextClassLoader();
      thread.setContextClassLoader(reader.getClass().getClassLoader());
      try {
        return reader.writeLines(file, conf, out);
      } finally {
        thread.setContextClassLoader(ofTheJob);
      }
    }
    if (!isNeutral) {
      return reader.writeLines(file, conf, out);
    }
    try (Closeable defaults = JvmDefaults.now().inZone("UTC").inLocale(Locale.US).useForAWhile()) {
      if (SequenceFiles.printsByStatics(file, conf)) {
        newClasses =
            newClasses == null ? new JobClassLoader(classPath, LibraryCopies.ALL) : newClasses;
        conf.setClassLoader(newClasses);
      }
      return reader.writeLines(file, conf, out);
    }
  }

  private @Nullable CompressionCodec codecOf(org.apache.hadoop.fs.Path file) {
    // A file with no extension, or with .txt, is not compressed. Skip the codec lookup for
    // it, because loading the codecs takes longer than a small job.
    if (!file.getName().contains(".") || file.getName().endsWith(".txt")) {
      return null;
    }
    if (codecs == null) {
      codecs = new CompressionCodecFactory(new Configuration());
    }
    return codecs.getCodec(file);
  }

  /**
   * Returns the reader for a format. Callers only see the interface, so a format's library is not
   * loaded until a file of that format is read.
   */
  private RecordFile readerOf(FileFormat format) {
    return switch (format) {
      case SEQUENCE_FILE -> new SequenceFiles();
      case AVRO -> ReaderLoader.create(RecordFile.class, AvroFiles.class, libraries);
      case PARQUET -> ReaderLoader.create(RecordFile.class, ParquetFiles.class, libraries);
      case ORC -> ReaderLoader.create(RecordFile.class, OrcFiles.class, libraries);
    };
  }

  /**
   * Returns the settings for reading a file. They are those of the job that wrote the file, or of
   * the last job if the writer is unknown. The serializations of all jobs are added.
   */
  private Configuration readerSettings(@Nullable JobConf writer) {
    if (jobs.isEmpty()) {
      return new Configuration();
    }
    Configuration conf = new Configuration(requireNonNullElse(writer, jobs.get(jobs.size() - 1)));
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
