package dev.partwise.worker.output;

import static dev.partwise.worker.output.RecordWriters.sequence;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Tests that a difference in a hidden value that starts with {@code ~} is only ignored if a mask or
 * a numeric tolerance applies to the line.
 */
class RestatedValuesTest {
  private RecordedFile file;

  /** A Writable whose {@code toString} shows a label and the number of items, but not the items. */
  public static class Postings implements Writable {
    private String label = "";
    private final List<Double> items = new ArrayList<>();

    @Override
    public void write(DataOutput out) throws IOException {
      out.writeUTF(label);
      out.writeInt(items.size());
      for (double item : items) {
        out.writeDouble(item);
      }
    }

    @Override
    public void readFields(DataInput in) throws IOException {
      label = in.readUTF();
      items.clear();
      for (int left = in.readInt(); left > 0; left--) {
        items.add(in.readDouble());
      }
    }

    @Override
    public String toString() {
      return label + " has " + items.size() + " postings";
    }
  }

  private static RecordWriters.Content postings(String label, Double... items) {
    Postings value = new Postings();
    value.label = label;
    value.items.addAll(List.of(items));
    return sequence(new Text("york"), value);
  }

  @BeforeEach
  void start(@TempDir Path root) throws IOException {
    file = new RecordedFile(root);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<masks><mask>at \\d+</mask></masks>",
        "<masks><mask>x*</mask></masks><order>any</order>",
        "<tolerance>1e-9</tolerance>",
        "<tolerance>1e-9</tolerance><order>any</order>"
      })
  void anOptionThatDoesNothingToTheLineForgivesNothing(String option) throws IOException {
    file.record(postings("rate 0.5", 1.0, 2.0)).run.rules(option);

    assertThat(file.complaint(postings("rate 0.5", 1.0, 2.0))).isEmpty();
    assertThat(file.run.verify().notes()).isEmpty();
    assertThat(file.complaint(postings("rate 0.5", 0.0, 0.0)))
        .contains("[Double(0.0), Double(0.0)]");
  }

  @ParameterizedTest
  @CsvSource({
    "<masks><mask>\\sat \\d+</mask></masks>, rate at 17, rate at 18",
    "<masks><mask>\\sat \\d+</mask></masks>, rate at 17, rate",
    "<masks><mask>\\sat \\d+</mask></masks>, rate, rate at 18",
    "<tolerance>1e-3</tolerance>, rate 0.5, rate 0.5001"
  })
  void theRunSaysOnHowManyLinesAValueWasForgiven(String option, String before, String after)
      throws IOException {
    file.record(postings(before, 1.0, 2.0)).run.rules(option);

    assertThat(file.complaint(postings(after, 7.0, 8.0))).isEmpty();
    assertThat(file.run.verify().notes()).singleElement().asString().contains("On 1 line,");
  }

  @ParameterizedTest
  @ValueSource(strings = {"<tolerance>1e-9</tolerance>", "<masks><mask>0\\.3\\d*</mask></masks>"})
  void anOptionStillAppliesInsideTheValue(String option) throws IOException {
    file.record(postings("rate", 0.3, 2.0)).run.rules(option);

    assertThat(file.complaint(postings("rate", 0.1 + 0.2, 2.0))).isEmpty();
    assertThat(file.complaint(postings("rate", 0.1 + 0.2, 3.0))).contains("3.0");
  }

  @Test
  void linesThatLookAlikeFindTheirPartnersInAnyOrder() throws IOException {
    file.run
        .rules("<order>any</order><masks><mask>\\sat \\d+</mask></masks>")
        .expected("_partwise.txt", "version: 2\nfile: part.txt\n- a SequenceFile\n")
        .expected("part.txt", "a at 1\t#| ~v=1\na\t#| ~v=2\nb\t#| ~v=3\n")
        .records("part", "b\t#| ~v=3\na\t#| ~v=2\na\t#| ~v=9\n", "a SequenceFile");
    assertThat(file.run.findings()).isEmpty();

    file.run.records("part", "b\t#| ~v=3\na\t#| ~v=8\na\t#| ~v=9\n", "a SequenceFile");
    assertThat(file.run.findings()).containsExactly("output-differs");
  }
}
