package dev.partwise.worker.output;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import org.apache.hadoop.io.MapWritable;
import org.apache.hadoop.io.Writable;

/** Writables for tests, most of which have a {@code toString} that omits part of their state. */
final class TestWritables {
  private TestWritables() {}

  /** A sale whose {@code toString} omits the cents. */
  static class Sale implements Writable {
    String store = "";
    int cents;
    transient long seenAt = System.nanoTime();
    final long notWritten = System.nanoTime();

    static Sale of(String store, int cents) {
      Sale sale = new Sale();
      sale.store = store;
      sale.cents = cents;
      return sale;
    }

    @Override
    public void write(DataOutput out) throws IOException {
      out.writeUTF(store);
      out.writeInt(cents);
    }

    @Override
    public void readFields(DataInput in) throws IOException {
      store = in.readUTF();
      cents = in.readInt();
    }

    @Override
    public String toString() {
      return store;
    }
  }

  /** A sale whose {@code toString} shows only whole euros. */
  static class Rounded extends Sale {
    static Rounded of(int cents) {
      Rounded sale = new Rounded();
      sale.store = "york";
      sale.cents = cents;
      return sale;
    }

    @Override
    public String toString() {
      return store + "\t" + cents / 100;
    }
  }

  /** A sale whose {@code toString} shows every field, as an IDE would generate it. */
  static class Labelled extends Sale {
    @Override
    public String toString() {
      return "Labelled{store='" + store + "', cents=" + cents + "}";
    }
  }

  /**
   * A sale whose {@code toString} ends with a time, in a different form than the time is stored in.
   */
  static class Stamped extends Sale {
    long millis;

    static Stamped of(long millis, int cents) {
      Stamped sale = new Stamped();
      sale.millis = millis;
      sale.cents = cents;
      return sale;
    }

    @Override
    public void write(DataOutput out) throws IOException {
      super.write(out);
      out.writeLong(millis);
    }

    @Override
    public void readFields(DataInput in) throws IOException {
      super.readFields(in);
      millis = in.readLong();
    }

    @Override
    public String toString() {
      return "at " + millis / 1_000;
    }
  }

  /** Contains any of Hadoop's Writables, but its {@code toString} shows only their number. */
  static class Basket implements Writable {
    final MapWritable items = new MapWritable();

    @Override
    public void write(DataOutput out) throws IOException {
      items.write(out);
    }

    @Override
    public void readFields(DataInput in) throws IOException {
      items.readFields(in);
    }

    @Override
    public String toString() {
      return items.size() + " items";
    }
  }
}
