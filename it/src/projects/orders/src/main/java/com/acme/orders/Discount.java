package com.acme.orders;

/** What the tests change between two versions. */
final class Discount {
  private Discount() {}

  static int applyTo(int amount) {
    return amount > 100 ? amount - 5 : amount;
  }
}
