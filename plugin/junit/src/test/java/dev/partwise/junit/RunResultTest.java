package dev.partwise.junit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.acme.Shops;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.TaskCounter;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.opentest4j.AssertionFailedError;

/** Each assertion fails when it should, with both texts for an IDE's diff. */
class RunResultTest {
  private final TaskResult<?, ?> result =
      MapperTester.of(new Shops.Reads()).lines("york 5", "bath 1", "york 5", "oops").run();

  @Test
  void recordsInAnotherOrder() {
    expectFailure(
        () -> result.assertRecords("bath:1\t1", "york:5\t5", "york:5\t5"),
        "are in another order, first at line 1",
        "bath:1\t1\nyork:5\t5\nyork:5\t5\n",
        "york:5\t5\nbath:1\t1\nyork:5\t5\n");
    result.assertRecordsInAnyOrder("bath:1\t1", "york:5\t5", "york:5\t5");
  }

  @Test
  void aRecordThatIsThereMoreOftenThanExpected() {
    expectFailure(
        () -> result.assertRecordsInAnyOrder("york:5\t5", "bath:1\t1", "bath:1\t1"),
        "1 not expected:",
        "bath:1\t1\nbath:1\t1\nyork:5\t5\n",
        "bath:1\t1\nyork:5\t5\nyork:5\t5\n");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"21 oops", "21\toops ", "21\toops\r", "21\t\toops", "21\to\u043Eps", "21\toops\n"})
  void aLineThatOnlyLooksTheSame(String line) {
    expectFailure(
        () -> result.assertFile("bad-m-00000", line),
        "actual:   \"21\\toops\"",
        line + "\n",
        "21\toops\n");
  }

  @Test
  void anEmptyLineIsNotNoLine() {
    TaskResult<?, ?> empty =
        MapperTester.of(new Mapper<Text, Text, Text, Text>())
            .set("mapreduce.job.reduces", "0")
            .record(null, new Text(""))
            .run();

    empty.assertRecords("");
    expectFailure(empty::assertRecords, "expected: no further line", "", "\n");
  }

  @Test
  void aMissingFileEvenIfNoLineIsExpectedOfIt() {
    expectFailure(
        () -> result.assertFile("bad"),
        "The output has bad-m-00000, part-m-00000",
        "bad",
        "bad-m-00000\npart-m-00000");
  }

  @Test
  void aFileTooMany() {
    expectFailure(
        () -> result.assertFiles("part-m-00000"),
        "\"bad-m-00000\"",
        "part-m-00000\n",
        "bad-m-00000\npart-m-00000\n");
  }

  @Test
  void aCounter() {
    expectFailure(
        () -> result.assertCounter(TaskCounter.MAP_OUTPUT_RECORDS, 4),
        "MAP_OUTPUT_RECORDS is 3, not 4",
        "4",
        "3");
    expectFailure(
        () -> result.assertCounter("Lines", "BAD", 1),
        "The counters that exist are: com.acme.Shops$Lines:BAD",
        "1",
        "0");
  }

  private static void expectFailure(
      ThrowingCallable assertion, String words, String expected, String actual) {
    assertThatThrownBy(assertion)
        .hasMessageContaining(words)
        .isInstanceOfSatisfying(
            AssertionFailedError.class,
            failure -> {
              assertThat(failure.getExpected().getStringRepresentation()).isEqualTo(expected);
              assertThat(failure.getActual().getStringRepresentation()).isEqualTo(actual);
            });
  }
}
