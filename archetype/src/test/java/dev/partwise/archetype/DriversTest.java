package dev.partwise.archetype;

import static dev.partwise.archetype.SampleJob.MAX_TEMPERATURE;
import static dev.partwise.archetype.SampleJob.PHONE_TRAFFIC;
import static dev.partwise.archetype.SampleJob.RECORD_SHAPES;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.util.ToolRunner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** What all five drivers promise. */
class DriversTest extends LocalHadoop {
  @ParameterizedTest
  @EnumSource
  void sampleGivesItsExpectedOutput(SampleJob job) throws Exception {
    Result result = run(job, job.sample().resolve("input"));
    assertThat(result.records()).isEqualTo(Result.byPlace(job.expected()));
    assertThat(result.files().keySet()).isEqualTo(job.expected().keySet());
  }

  @ParameterizedTest
  @EnumSource
  void emptyFileSucceedsWithNoLines(SampleJob job) throws Exception {
    assertThat(run(job, "").records()).isEmpty();
  }

  @ParameterizedTest
  @EnumSource
  void wrongArgumentsGiveTheUsageCode(SampleJob job) throws Exception {
    assertThat(ToolRunner.run(job.newDriver(), new String[] {"only-one"})).isEqualTo(2);
  }

  @ParameterizedTest
  @EnumSource
  void existingOutputIsRefusedAndKept(SampleJob job) throws Exception {
    Path output = newFolder();
    Files.writeString(output.resolve("mine"), "precious\n");
    Result result = run(job, job.sample().resolve("input"), output);
    assertThat(result.failure()).contains(output + " already exists");
    assertThat(result.files()).isEqualTo(Map.of("mine", List.of("precious")));
  }

  @Test
  void missingInputIsNamed() throws Exception {
    assertThat(run(MAX_TEMPERATURE, folder.resolve("nowhere")).failure())
        .contains("does not exist", "nowhere");
  }

  @Test
  void moreReducersThanPartitionsGiveEmptyFiles() throws Exception {
    Result result = run(PHONE_TRAFFIC, PHONE_TRAFFIC.sampleText(), REDUCES + 6);
    assertThat(result.records()).isEqualTo(PHONE_TRAFFIC.expected());
    assertThat(result.files()).containsEntry("part-r-00005", List.of());
  }

  @Test
  void oneReducerGivesOneFile() throws Exception {
    Result result = run(RECORD_SHAPES, RECORD_SHAPES.sampleText(), REDUCES + 1);
    assertThat(result.files()).containsOnlyKeys("part-r-00000");
    assertThat(result.records().get("part-r-00000")).hasSize(5);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      PHONE_TRAFFIC      | mapreduce.job.reduces=4   | at least 5
      PHONE_TRAFFIC      | mapreduce.job.reduces=0   | 1 or more
      RECORD_SHAPES      | mapreduce.job.reduces=2   | at least 3
      SITES_BY_DOMAIN    | mapreduce.job.reduces=0   | 1 or more
      MAX_TEMPERATURE    | mapreduce.job.reduces=two | 1 or more
      PHONE_TRAFFIC      | phones.prefixes=136;137   | such as 136,137
      PATENTS_BY_COUNTRY | patents.column=0          | 1 or more
      SITES_BY_DOMAIN    | input.rejects=skip        | fail or keep
      SITES_BY_DOMAIN    | input.charset=GKB         | extends ASCII
      SITES_BY_DOMAIN    | input.charset=UTF-16      | extends ASCII
      MAX_TEMPERATURE    | mapreduce.input.keyvaluelinerecordreader.key.value.separator=:: | one ASCII
      """)
  void badOptionIsRefusedBeforeTheJobStarts(SampleJob job, String option, String needed)
      throws Exception {
    Path output = folder.resolve("out");
    Result result = run(job, job.sample().resolve("input"), output, option);
    assertThat(result.failure())
        .contains(needed)
        .containsAnyOf(option.split("=")[0], "input.separator");
    assertThat(output).doesNotExist();
  }
}
