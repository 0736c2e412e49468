package dev.partwise.archetype;

import static dev.partwise.archetype.SampleJob.MAX_TEMPERATURE;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HeadersTest extends LocalHadoop {
  @ParameterizedTest
  @ValueSource(ints = {8, 1000})
  void fiveAreSkippedAndCountedWhateverTheSplitSize(int splitSize) throws Exception {
    Result result =
        run(MAX_TEMPERATURE, "title\n\n".repeat(5) + "1950 22\n", SPLIT_SIZE + splitSize);
    assertThat(result.records()).isEqualTo(Map.of("part-r-00000", List.of("1950\t22")));
    assertThat(result.messages()).contains("1 read, 5 blank, 5 header, 0 rejected");
  }

  @Test
  void sixthFailsTheJob() throws Exception {
    assertThat(run(MAX_TEMPERATURE, "no number\n".repeat(200)).failure())
        .contains("in.txt at byte 50: year ", "The line is \"no number\"");
  }

  @Test
  void sixthIsFoundInAnySplit() throws Exception {
    Result result =
        run(MAX_TEMPERATURE, "no number\n".repeat(7) + "1950 22\n", KEEP, SPLIT_SIZE + 19);
    assertThat(result.messages()).contains("1 read, 0 blank, 5 header, 2 rejected");
  }

  @Test
  void topOfALaterSplitIsNotTheTopOfTheFile() throws Exception {
    assertThat(run(MAX_TEMPERATURE, "1950 22\nyear temp\n", SPLIT_SIZE + 8).failure())
        .contains("in.txt", "\"year\" is not a year");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      PATENTS_BY_COUNTRY | 1,1963,1096,,USA,<b>Indiana, the state</b>&nbsp;,,1
      PHONE_TRAFFIC      | 1,13600000001,www.example.com/a/long/path;session,5,x,200
      MAX_TEMPERATURE    | 1950 about twenty-two;estimated
      """)
  void aDamagedFirstRecordIsNotSkippedAsAHeader(SampleJob job, String line) throws Exception {
    assertThat(run(job, line + "\n" + job.sampleText()).failure()).contains("in.txt", line);
  }

  @Test
  void inputWithoutARecordFails() throws Exception {
    assertThat(run(MAX_TEMPERATURE, "no number\n".repeat(3)).failure()).contains("no record");
    assertThat(run(MAX_TEMPERATURE, "1950 e\n", KEEP).failure()).contains("no record");
  }

  @Test
  void blankLinesAloneAreAnEmptyFile() throws Exception {
    assertThat(run(MAX_TEMPERATURE, BOM + "\r\n,,\n").records()).isEmpty();
  }
}
