package dev.partwise.worker.output;

import dev.partwise.worker.driver.log.JobLog;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.CompressionCodecFactory;

/**
 * A small program that runs in a worker instead of a driver, when a goal needs Hadoop's codecs to
 * compress or decompress files.
 */
public final class FileTool {
  private FileTool() {}

  /**
   * Converts files, choosing the codecs by their extensions. If a conversion fails, its target is
   * deleted.
   *
   * @param args pairs of a source file and a target file
   */
  public static void main(String[] args) throws IOException {
    CompressionCodecFactory codecs = new CompressionCodecFactory(new Configuration());
    for (int i = 0; i < args.length; i += 2) {
      Path from = Path.of(args[i]);
      Path to = Path.of(args[i + 1]);
      CompressionCodec decoder = codecs.getCodec(new org.apache.hadoop.fs.Path(from.toUri()));
      CompressionCodec encoder = codecs.getCodec(new org.apache.hadoop.fs.Path(to.toUri()));
      if (decoder == null && encoder == null) {
        continue;
      }
      try (InputStream raw = new BufferedInputStream(Files.newInputStream(from));
          InputStream in = decoder == null ? raw : decoder.createInputStream(raw);
          OutputStream file = new BufferedOutputStream(Files.newOutputStream(to));
          OutputStream out = encoder == null ? file : encoder.createOutputStream(file)) {
        in.transferTo(out);
      } catch (IOException | RuntimeException | LinkageError e) {
        JobLog.stackTrace("Cannot convert " + from, e);
        Files.deleteIfExists(to);
      }
    }
  }
}
