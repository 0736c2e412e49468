package dev.partwise.worker.output;

import static dev.partwise.worker.output.RecordWriters.sequence;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Timestamp;
import java.util.Calendar;
import java.util.Optional;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Tests that a field whose object contains more or less than is serialized is compared by what its
 * Writable writes.
 */
class UnknownFieldsTest {
  private static final Text KEY = new Text("york");

  private RecordedFile file;

  /**
   * A Writable that serializes only the day, while its {@code Calendar} also has the time at which
   * it was read.
   */
  public static class Day implements Writable {
    private final Calendar day = Calendar.getInstance();
    private final Object helper = new Object();

    @Override
    public void write(DataOutput out) throws IOException {
      synchronized (helper) {
        out.writeInt(day.get(Calendar.YEAR));
      }
    }

    @Override
    public void readFields(DataInput in) throws IOException {
      day.set(Calendar.YEAR, in.readInt());
    }

    @Override
    public String toString() {
      return "a day";
    }
  }

  /** A Writable whose {@code toString} omits the microseconds and the currency. */
  public static class Payment implements Writable {
    private Timestamp time = new Timestamp(0);
    private Optional<String> currency = Optional.empty();

    static Payment of(int nanos, String currency) {
      Payment payment = new Payment();
      payment.time.setNanos(nanos);
      payment.currency = Optional.of(currency);
      return payment;
    }

    @Override
    public void write(DataOutput out) throws IOException {
      out.writeInt(time.getNanos());
      Text.writeString(out, currency.orElseThrow());
    }

    @Override
    public void readFields(DataInput in) throws IOException {
      time = new Timestamp(0);
      time.setNanos(in.readInt());
      currency = Optional.of(Text.readString(in));
    }

    @Override
    public String toString() {
      return "paid";
    }
  }

  /**
   * A Writable that casts its {@code DataOutput} to a stream, as a class that writes a protocol
   * buffer does.
   */
  public static class Streamed extends Day {
    @Override
    public void write(DataOutput out) throws IOException {
      super.write((DataOutputStream) out);
    }
  }

  @BeforeEach
  void start(@TempDir Path root) throws IOException {
    file = new RecordedFile(root);
  }

  @Test
  void whatIsNotStoredStaysOutOfTheLine() throws IOException {
    Day day = new Day();
    day.day.set(Calendar.YEAR, 2024);

    assertThat(file.record(sequence(KEY, day)).stored("part.txt"))
        .isEqualTo("york\ta day\t#| ~value.written=[2024]\n");
  }

  @Test
  void whatIsStoredCounts() throws IOException {
    file.record(sequence(KEY, Payment.of(123_456_000, "EUR")));

    assertThat(file.complaint(sequence(KEY, Payment.of(123_456_000, "EUR")))).isEmpty();
    assertThat(file.complaint(sequence(KEY, Payment.of(123_000_000, "EUR")))).contains("123456000");
    assertThat(file.complaint(sequence(KEY, Payment.of(123_456_000, "USD")))).contains("USD");
  }

  @Test
  void aWritableThatNeedsAStreamIsKnownByItsBytes() throws IOException {
    Day day = new Streamed();
    day.day.set(Calendar.YEAR, 2024);

    assertThat(file.record(sequence(KEY, day)).stored("part.txt"))
        .endsWith("~value.written=x000007e8\n");
  }
}
