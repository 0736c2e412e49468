package dev.partwise.template.patents;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import org.apache.hadoop.io.Text;

/** Rows with their countries, in a temporary file on the task's own machine. */
final class WaitingRows implements Closeable {
  private FileChannel file;
  private DataOutputStream out;
  private long count;

  void add(String country, Text row) throws IOException {
    if (file == null) {
      file =
          FileChannel.open(
              Files.createTempFile("patents", ".rows"),
              StandardOpenOption.READ,
              StandardOpenOption.WRITE,
              StandardOpenOption.DELETE_ON_CLOSE);
      out = new DataOutputStream(new BufferedOutputStream(Channels.newOutputStream(file)));
    }
    out.writeUTF(country);
    row.write(out);
    count++;
  }

  boolean isEmpty() {
    return count == 0;
  }

  /** Hands over all rows, in the order in which they came, and frees the disk. */
  void writeTo(CountryFiles files) throws IOException, InterruptedException {
    out.flush();
    Text row = new Text();
    try (DataInputStream in =
        new DataInputStream(new BufferedInputStream(Channels.newInputStream(file.position(0))))) {
      for (long i = 0; i < count; i++) {
        String country = in.readUTF();
        row.readFields(in);
        files.write(country, row);
      }
    }
  }

  @Override
  public void close() throws IOException {
    if (file != null) {
      file.close();
    }
  }
}
