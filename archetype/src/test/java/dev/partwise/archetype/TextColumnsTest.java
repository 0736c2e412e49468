package dev.partwise.archetype;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.partwise.template.input.Column;
import dev.partwise.template.input.Row;
import dev.partwise.template.input.TableInputFormat;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.apache.hadoop.mapreduce.task.TaskAttemptContextImpl;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** No generated job has a column of free text, in which a record looks the most like a title. */
class TextColumnsTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          TEXT | Staff list / name,city / Ann,Oslo / name,city / Bob,Rome | Ann=Oslo Bob=Rome
          DECIMAL | Sales report / Smith,"1,250.00" / Lee,5 | Smith=1250.00 Lee=5
          DECIMAL | city;name / ;Lee / 0,5;Smith | Lee= Smith=0.5
          """)
  void isRead(Column kind, String file, String rows) throws Exception {
    assertThat(read(kind, file)).containsExactly(rows.split(" "));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          TEXT | Ann Oslo / Bob Rome / Cy Bern | "Ann Oslo"
          TEXT | Ann,Oslo / Bob,Rome | pick every column by its number
          TEXT | name,city,note / Lee, Ann,Oslo, / Bob,Rome,x | not clear which
          DECIMAL | Smith, / Lee, / Jones,5 | "Smith,"
          DECIMAL | Smith,$5 / Jones,5 | "$5" is not a number
          """)
  void isRefused(Column kind, String file, String cause) {
    assertThatThrownBy(() -> read(kind, file)).hasMessageContaining(cause);
  }

  @Test
  void columnsThatArePickedByNumberNeedNoHeader() throws Exception {
    assertThat(read(Column.TEXT, "Ann,Oslo / Bob,Rome", "name.column=1", "city.column=2"))
        .containsExactly("Ann=Oslo", "Bob=Rome");
  }

  private List<String> read(Column kind, String text, String... properties) throws Exception {
    Path file = Files.writeString(folder.resolve("in"), text.replace(" / ", "\n"));
    Job job = Job.getInstance();
    Stream.of(properties)
        .forEach(each -> job.getConfiguration().set(each.split("=")[0], each.split("=")[1]));
    TableInputFormat.addColumn(job, "name", 1, Column.TEXT);
    TableInputFormat.addColumn(job, "city", 2, kind).mayBeEmpty();
    FileSplit split =
        new FileSplit(new org.apache.hadoop.fs.Path(file.toUri()), 0, Files.size(file), null);
    TaskAttemptContext context =
        new TaskAttemptContextImpl(job.getConfiguration(), new TaskAttemptID());
    List<String> rows = new ArrayList<>();
    try (RecordReader<LongWritable, Row> reader =
        new TableInputFormat().createRecordReader(split, context)) {
      reader.initialize(split, context);
      while (reader.nextKeyValue()) {
        rows.add(
            reader.getCurrentValue().text("name") + "=" + reader.getCurrentValue().text("city"));
      }
    }
    return rows;
  }
}
