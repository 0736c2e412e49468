package dev.partwise.junit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.acme.Shops;
import com.acme.Words;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.opentest4j.AssertionFailedError;

class JobTesterTest {
  private static JobTester words(String... habit) {
    return JobTester.of(Words.class)
        .args(
            Stream.concat(Stream.of("{input}", "{output}"), Stream.of(habit))
                .toArray(String[]::new))
        .input("a.txt", "fig lime fig\n");
  }

  @Test
  void recordsComeFromAllFilesInTheOrderOfTheirNamesAndOutliveTheNextRun() {
    JobResult result =
        JobTester.of(Shops.class)
            .set("shops.factor", "2")
            .input("sales.txt", "york 5\noops\n")
            .run();
    words().run().assertRecords("fig\t2", "lime\t1");

    result
        .assertFiles("part-r-00000", "bad-m-00000")
        .assertRecords("7\toops", "[york:10=10] [10]")
        .assertFile("bad-m-00000", "7\toops")
        .assertCounter(Shops.Lines.BAD, 1);
    assertThatThrownBy(() -> result.assertRecords("[york:10=10] [10]"))
        .isInstanceOf(AssertionError.class);
    assertThatThrownBy(() -> result.assertCounter(Shops.Lines.BAD, 0))
        .isInstanceOf(AssertionError.class);
  }

  @Test
  void binaryRecordsAreReadAsLines() {
    words("binary").run().assertFile("part-r-00000", "fig\t2", "lime\t1");
  }

  @Test
  void aFindingFailsTheTestWithTheConsolesTextUnlessItIsAllowed() {
    JobTester unclosed =
        JobTester.of(Shops.class).set("shops.close", "false").input("sales.txt", "oops\nyork 1\n");

    assertThatThrownBy(unclosed::run)
        .isInstanceOf(AssertionError.class)
        .hasMessageContainingAll("Shops  FAILED", "[unclosed-file]", "bad-m-00000", "job.log");
    unclosed.allow("unclosed-file").run().assertFile("part-r-00000", "[york:1=1] [1]");
    assertThatThrownBy(() -> unclosed.allow("unclosed-files"))
        .hasMessageContaining("The nearest id is unclosed-file");
  }

  @Test
  void theGuardKeepsAFileThatIsNotTheDrivers(@TempDir Path folder) throws IOException {
    Path foreign = Files.writeString(folder.resolve("mine.txt"), "keep");

    assertThatThrownBy(words("deletes", foreign.toString())::run)
        .hasMessageContaining("[foreign-delete]");
    assertThat(foreign).hasContent("keep");
  }

  @Test
  void aCrashShowsItsLineAndNoPassword() {
    assertThatThrownBy(words("refuses", "--password", "tiger99")::run)
        .hasMessageContainingAll(
            "[driver-failed]", "throw new IllegalStateException(", "No login with REDACTED")
        .hasMessageNotContaining("tiger99");
  }

  @Test
  void aClockStandsStill() {
    words("dated")
        .clock(Instant.parse("2024-03-01T12:00:00Z"))
        .run()
        .assertRecords("fig@2024-03-01\t2", "lime@2024-03-01\t1");
  }

  @Test
  void aRehearsalFindsWhatAPlainRunDoesNot() {
    words("static").run().assertRecords("fig!\t2", "lime!\t1");
    words().rehearse().run().assertRecords("fig\t2", "lime\t1");

    assertThatThrownBy(words("static").rehearse()::run)
        .hasMessageContaining("[isolation]")
        .hasMessageNotContaining("mvn ")
        .hasMessageNotContaining("packaged");
  }

  @Test
  void aSampleIsComparedWithItsExpectedFolder() {
    JobTester.of(Words.class).sample("words").run().assertExpected();

    assertThatThrownBy(JobTester.of(Words.class).sample("words/stale").run()::assertExpected)
        .hasMessageContaining("[output-differs]")
        .isInstanceOfSatisfying(
            AssertionFailedError.class,
            failure -> {
              assertThat(failure.getExpected().getValue()).isEqualTo("== part-r-00000\nfig\t2\n");
              assertThat(failure.getActual().getValue()).isEqualTo("== part-r-00000\nfig\t1\n");
            });
  }

  @Test
  void nothingPassesForExpectedWhereThereIsNone() {
    assertThatThrownBy(JobTester.of(Words.class).sample("words/new").run()::assertExpected)
        .isInstanceOf(AssertionError.class)
        .hasMessageContaining("There is no src");
    assertThatThrownBy(words().run()::assertExpected).hasMessageContaining("Only a sample");
  }

  @Test
  void aTestThatCannotRunIsRefusedWithItsCause() {
    assertThatThrownBy(JobTester.of(Words.class)::run).hasMessageContaining("The job has no input");
    assertThatThrownBy(JobTester.of(Words.class).sample("wrods")::run)
        .hasMessageContaining("There is no sample in");
    assertThatThrownBy(words().sample("words")::run).hasMessageContaining("not both");
    assertThatThrownBy(words().input("../b.txt", "")::run)
        .hasMessageContaining("needs a name such as");
  }

  @Test
  void testsThatRunInParallelGetTheirOwnResults() {
    List<CompletableFuture<JobResult>> runs =
        Stream.of("a", "b")
            .map(
                word ->
                    CompletableFuture.supplyAsync(
                        JobTester.of(Words.class).input("a.txt", word)::run,
                        task -> new Thread(task).start()))
            .toList();

    runs.get(0).join().assertRecords("a\t1");
    runs.get(1).join().assertRecords("b\t1");
  }
}
