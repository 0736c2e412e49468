package dev.partwise.worker.output;

import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.protocol.OutputFile;
import dev.partwise.protocol.RunConditions;
import dev.partwise.protocol.RunRequest;
import dev.partwise.worker.hook.Contexts;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.zip.GZIPOutputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.ArrayWritable;
import org.apache.hadoop.io.SequenceFile;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LocalOutputTest {

  @TempDir private Path root;

  /** A value with neither {@code toString} nor {@code hashCode}. */
  public static class Point implements Writable {
    int x = 7;

    @Override
    public void write(DataOutput out) throws IOException {
      out.writeInt(x);
    }

    @Override
    public void readFields(DataInput in) throws IOException {
      x = in.readInt();
    }
  }

  /** An {@code ArrayWritable} with the default constructor that Hadoop needs. */
  public static class Points extends ArrayWritable {
    public Points() {
      super(Point.class, new Point[] {new Point()});
    }
  }

  @Test
  void markersAreLeftOutAndArchivesAreDecoded() throws IOException {
    Path output = Files.createDirectories(root.resolve("output/US")).getParent();
    Files.createFile(output.resolve("_SUCCESS"));
    Files.writeString(output.resolve("US/a"), "SEQUEL\n");
    Files.writeString(output.resolve("cut.gz"), "no archive");
    try (OutputStream out =
        new GZIPOutputStream(Files.newOutputStream(output.resolve("whole.gz")))) {
      out.write('1');
    }
    List<OutputFile> files = list();

    assertThat(files).extracting(OutputFile::name).containsExactly("US/a", "cut.gz", "whole.gz");
    assertThat(files.get(0).content()).isInstanceOf(OutputFile.Content.Plain.class);
    assertThat(files.get(1).content()).isInstanceOf(OutputFile.Content.Unreadable.class);
    assertThat(text(files.get(2))).isEqualTo("1");
  }

  @Test
  void aRecordIsOneLineWithNoAddressInIt() throws IOException {
    try (SequenceFile.Writer writer =
        SequenceFile.createWriter(
            new Configuration(),
            SequenceFile.Writer.file(
                new org.apache.hadoop.fs.Path(root.resolve("output/part").toUri())),
            SequenceFile.Writer.keyClass(Text.class),
            SequenceFile.Writer.valueClass(Points.class))) {
      writer.append(new Text("a@b\nc"), new Points());
    }

    assertThat(text(list().get(0)))
        .startsWith("a@b\\nc\tArrayWritable [")
        .contains("values=[{x=7}]]\t#| ");
  }

  private List<OutputFile> list() throws IOException {
    RunRequest request = Contexts.of(root, RunConditions.PLAIN).request();
    return new LocalOutput(request, List.of(), file -> Optional.empty())
        .list(request.data().output());
  }

  private static String text(OutputFile file) throws IOException {
    return Files.readString(Path.of(((OutputFile.Content.Decoded) file.content()).file()));
  }
}
