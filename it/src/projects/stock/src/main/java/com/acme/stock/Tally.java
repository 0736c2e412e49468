package com.acme.stock;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.io.Serializable;
import org.apache.hadoop.io.Writable;

/** A value with no {@code toString}, which can be written in either of two ways. */
public class Tally implements Writable, Serializable {
  private static final long serialVersionUID = 1L;

  int count;

  public Tally() {}

  Tally(int count) {
    this.count = count;
  }

  @Override
  public void write(DataOutput out) throws IOException {
    out.writeInt(count);
  }

  @Override
  public void readFields(DataInput in) throws IOException {
    count = in.readInt();
  }
}
