package dev.partwise.archetype;

import static dev.partwise.archetype.SampleJob.PATENTS_BY_COUNTRY;
import static dev.partwise.archetype.SampleJob.SITES_BY_DOMAIN;
import static dev.partwise.archetype.WatchedFileSystem.UNCACHED;
import static dev.partwise.archetype.WatchedFileSystem.USE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.template.sites.DomainOutputFormat;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.compress.GzipCodec;
import org.apache.hadoop.mapreduce.OutputCommitter;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.task.TaskAttemptContextImpl;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The two jobs that name their own files. */
class OutputTest extends LocalHadoop {
  @BeforeEach
  void forgetEarlierRuns() {
    WatchedFileSystem.reset();
  }

  @ParameterizedTest
  @EnumSource(names = {"SITES_BY_DOMAIN", "PATENTS_BY_COUNTRY"})
  void writesOnlyInTheAttemptsWorkFolder(SampleJob job) throws Exception {
    Result result = run(job, job.sampleText() + "un readable\n", KEEP, USE, UNCACHED);
    assertThat(result.rejected(2)).containsExactly("un readable");
    assertThat(WatchedFileSystem.CREATED)
        .hasSameSizeAs(result.files().keySet())
        .allMatch(path -> path.contains("/out/_temporary/0/_temporary/attempt_"));
    assertThat(WatchedFileSystem.OPEN).hasValue(0);
  }

  @ParameterizedTest
  @EnumSource(names = {"SITES_BY_DOMAIN", "PATENTS_BY_COUNTRY"})
  void errorOnCloseFailsTheJob(SampleJob job) throws Exception {
    Result result = run(job, job.sampleText(), USE, UNCACHED, WatchedFileSystem.FULL_DISK);
    assertThat(result.failure()).contains("No space left on device");
    assertThat(result.files()).isEmpty();
  }

  @ParameterizedTest
  @EnumSource(names = {"SITES_BY_DOMAIN", "PATENTS_BY_COUNTRY"})
  void honoursOutputCompression(SampleJob job) throws Exception {
    Result result =
        run(
            job,
            job.sampleText(),
            FileOutputFormat.COMPRESS + "=true",
            FileOutputFormat.COMPRESS_CODEC + "=" + GzipCodec.class.getName());
    Map<String, List<String>> expected = new TreeMap<>();
    job.expected().forEach((name, lines) -> expected.put(name + ".gz", lines));
    assertThat(result.files()).isEqualTo(expected);
  }

  /** Local mode never retries, so this plays the two attempts against Hadoop's committer. */
  @Test
  void failedAttemptLeavesNoSite() throws Exception {
    Path output = folder.resolve("out");
    Configuration conf = new Configuration();
    conf.set(FileOutputFormat.OUTDIR, output.toString());
    attempt(conf, 0, "com lost.com", "org lost.org");
    TaskAttemptContext retry = attempt(conf, 1, "com kept.com");

    OutputCommitter committer = new DomainOutputFormat().getOutputCommitter(retry);
    committer.commitTask(retry);
    committer.commitJob(retry);
    assertThat(Result.filesIn(output)).isEqualTo(Map.of("com.txt", List.of("kept.com")));
  }

  private static TaskAttemptContext attempt(Configuration conf, int number, String... sites)
      throws Exception {
    TaskAttemptContext context =
        new TaskAttemptContextImpl(
            conf, TaskAttemptID.forName("attempt_1_0001_r_000000_" + number));
    RecordWriter<Text, Text> writer = new DomainOutputFormat().getRecordWriter(context);
    for (String text : sites) {
      writer.write(new Text(text.split(" ")[0]), new Text(text.split(" ")[1]));
    }
    writer.close(context);
    return context;
  }

  @Test
  void keepsOneDomainOpenAtATime() throws Exception {
    String input =
        IntStream.range(0, 600)
            .mapToObj(i -> "s" + i + ".d" + i % 300 + "\n")
            .collect(Collectors.joining());
    Result result = run(SITES_BY_DOMAIN, input, USE, UNCACHED);
    assertThat(result.records()).hasSize(300).containsEntry("d7.txt", List.of("s307.d7", "s7.d7"));
    assertThat(WatchedFileSystem.MOST_OPEN).hasValue(1);
  }

  @Test
  void filesEveryCountryInOrder() throws Exception {
    StringBuilder input = new StringBuilder();
    Map<String, List<String>> expected = new TreeMap<>();
    for (int i = 0; i < 3 * 26 * 26; i++) {
      String country = "" + (char) ('A' + i / 26 % 26) + (char) ('A' + i % 26);
      String row = i + ",1963,1096,," + country;
      input.append(row).append('\n');
      expected.computeIfAbsent(country + "/part-m-00000", name -> new ArrayList<>()).add(row);
    }
    assertThat(run(PATENTS_BY_COUNTRY, input.toString(), USE, UNCACHED).files())
        .isEqualTo(expected);
    assertThat(WatchedFileSystem.MOST_OPEN).hasValue(26 * 26);
    assertThat(WatchedFileSystem.OPEN).hasValue(0);
  }
}
