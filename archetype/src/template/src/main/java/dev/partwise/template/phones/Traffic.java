package dev.partwise.template.phones;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.io.WritableUtils;

/** The bytes that a phone sent and received. */
public final class Traffic implements Writable {
  private long up;
  private long down;

  /** Hadoop needs this constructor, and then calls {@link #readFields}. */
  public Traffic() {}

  Traffic(long up, long down) {
    this.up = up;
    this.down = down;
  }

  /** Adds more traffic, and throws an ArithmeticException if the total does not fit a long. */
  void add(Traffic more) {
    Math.addExact(up + down, Math.addExact(more.up, more.down));
    up += more.up;
    down += more.down;
  }

  @Override
  public void write(DataOutput out) throws IOException {
    WritableUtils.writeVLong(out, up);
    WritableUtils.writeVLong(out, down);
  }

  @Override
  public void readFields(DataInput in) throws IOException {
    up = WritableUtils.readVLong(in);
    down = WritableUtils.readVLong(in);
  }

  /** Returns what {@code TextOutputFormat} writes after the phone. */
  @Override
  public String toString() {
    return up + "\t" + down + "\t" + (up + down);
  }
}
