package com.acme.records;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import org.apache.hadoop.io.WritableComparable;

/** A key that sorts by name, then by amount. */
public class Sale implements WritableComparable<Sale> {
  String name = "";
  int amount;

  @Override
  public void write(DataOutput out) throws IOException {
    out.writeUTF(name);
    out.writeInt(amount);
  }

  @Override
  public void readFields(DataInput in) throws IOException {
    name = in.readUTF();
    amount = in.readInt();
  }

  @Override
  public int compareTo(Sale other) {
    return name.equals(other.name)
        ? Integer.compare(amount, other.amount)
        : name.compareTo(other.name);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Sale sale && compareTo(sale) == 0;
  }

  @Override
  public int hashCode() {
    return name.hashCode() + amount / 4;
  }

  @Override
  public String toString() {
    return name + " " + amount;
  }
}
