package com.acme;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.io.WritableComparator;

/** A shop and an amount, as a key that sorts by both. */
public class Sale implements WritableComparable<Sale> {
  String shop = "";
  int amount;

  /** Puts the sales of one shop into one group. */
  public static class ByShop extends WritableComparator {
    public ByShop() {
      super(Sale.class, true);
    }

    @Override
    @SuppressWarnings("rawtypes")
    public int compare(WritableComparable first, WritableComparable second) {
      return ((Sale) first).shop.compareTo(((Sale) second).shop);
    }
  }

  public static Sale of(String shop, int amount) {
    Sale sale = new Sale();
    sale.shop = shop;
    sale.amount = amount;
    return sale;
  }

  @Override
  public void write(DataOutput out) throws IOException {
    Text.writeString(out, shop);
    out.writeInt(amount);
  }

  @Override
  public void readFields(DataInput in) throws IOException {
    shop = Text.readString(in);
    amount = in.readInt();
  }

  @Override
  public int compareTo(Sale other) {
    return shop.equals(other.shop)
        ? Integer.compare(amount, other.amount)
        : shop.compareTo(other.shop);
  }

  @Override
  public String toString() {
    return shop + ":" + amount;
  }
}
