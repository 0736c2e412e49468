package dev.partwise.template.phones;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.io.WritableUtils;

/** The bytes that a phone sent and received. */
public final class Traffic implements Writable {
  private long up;
  private long down;

  void set(long up, long down) {
    this.up = up;
    this.down = down;
  }

  /** Adds more traffic of {@code phone}, and fails rather than let a sum wrap around. */
  void add(Traffic more, Text phone) {
    if (more.up + more.down > Long.MAX_VALUE - up - down) {
      throw new ArithmeticException("The traffic of " + phone + " overflows a 64-bit sum");
    }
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

  /** What {@code TextOutputFormat} writes after the phone. */
  @Override
  public String toString() {
    return up + "\t" + down + "\t" + (up + down);
  }
}
