package dev.partwise.archetype;

import static dev.partwise.archetype.SampleJob.MAX_TEMPERATURE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.template.input.Column;
import dev.partwise.template.input.InputFiles;
import dev.partwise.template.input.TableInputFormat;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.hadoop.mapreduce.Job;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MaxTemperatureTest extends LocalHadoop {
  @Test
  void bomIsNoPartOfTheYear() throws Exception {
    assertThat(run(MAX_TEMPERATURE, BOM + "1950 22\n" + BOM + "1950 30\n").records())
        .isEqualTo(Map.of("part-r-00000", List.of("1950\t30")));
  }

  @Test
  void readsAHeaderCommasAndSigns() throws Exception {
    assertThat(run(MAX_TEMPERATURE, "Year,Temp\n1950,+0022\n1951,-4\n").records())
        .isEqualTo(
            Map.of("part-r-00000", List.of("1950\t22"), "part-r-00001", List.of("1951\t-4")));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      1950 e    | "e" is not a number
          1950,22,5 | it has 3 fields, but should have 2
          n/a 22    | "n/a" is not a year of four digits
      """)
  void damagedFirstRecordFailsWithItsDetails(String line, String field) throws Exception {
    assertThat(run(MAX_TEMPERATURE, line + "\n").failure())
        .contains("in.txt", field + ". The line is \"" + line + "\".", "input.rejects");
  }

  @Test
  void neverReadsAnotherNumber() throws Exception {
    List<String> damaged =
        List.of(
            "1950",
            "1950 22.5.1",
            "1950\t2,481",
            "1950,,22",
            "1950 2 2",
            "1950 --2",
            "1950 +",
            "1950 18446744073709551638",
            "1950,\"22",
            "\"1950\"x,22",
            ",22");
    Result result =
        run(MAX_TEMPERATURE, "1950 -2147483648\n".repeat(5) + String.join("\n", damaged), KEEP);
    assertThat(result.records()).isEqualTo(Map.of("part-r-00000", List.of("1950\t-2147483648")));
    assertThat(result.rejected(2)).containsExactlyInAnyOrderElementsOf(damaged);
  }

  @Test
  void usesTheChosenSeparator() throws Exception {
    Result result =
        run(
            MAX_TEMPERATURE,
            "year|temp\n1950 | 22|\n",
            "mapreduce.input.keyvaluelinerecordreader.key.value.separator=|");
    assertThat(result.records()).isEqualTo(Map.of("part-r-00000", List.of("1950\t22")));
  }

  @Test
  void copesWithManyYears() throws Exception {
    String input =
        IntStream.range(1000, 19_000)
            .mapToObj(i -> (1000 + (i - 1000) % 9000) + " " + -i + "\n")
            .collect(Collectors.joining());
    assertThat(run(MAX_TEMPERATURE, input, REDUCES + 1).files().get("part-r-00000"))
        .isEqualTo(IntStream.range(1000, 10_000).mapToObj(i -> i + "\t" + -i).toList());
  }

  @ParameterizedTest
  @ValueSource(strings = {" ", "\t", ";", ",", "|"})
  void aFileWithoutAHeaderIsReadAsKeysAndValuesAtItsOwnSeparator(String separator)
      throws Exception {
    Path file = Files.writeString(folder.resolve("in"), "1950" + separator + "22\n");
    Job job = Job.getInstance();
    InputFiles.add(job, file.toString());
    TableInputFormat.addColumn(job, "year", 1, Column.YEAR);
    TableInputFormat.addColumn(job, "temp", 2, Column.DECIMAL);

    assertThat(TableInputFormat.plainSeparator(job)).contains(separator);

    Files.writeString(file, "temp" + separator + "year\n22" + separator + "1950\n");
    assertThat(TableInputFormat.plainSeparator(job)).isEmpty();
  }

  @Test
  void filesWithDifferentSeparatorsAreReadTogether() throws Exception {
    Path input = newFolder();
    Files.writeString(input.resolve("a"), "1950 22\n");
    Files.writeString(input.resolve("b"), "1950;22,5\n");

    assertThat(run(MAX_TEMPERATURE, input).records())
        .isEqualTo(Map.of("part-r-00000", List.of("1950\t22.5")));
  }
}
