package com.acme.orders;

import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import org.apache.hadoop.io.Text;

/**
 * What a job does with its records, on either API. An order is {@code id,customer,amount}, and a
 * customer {@code customer,city}.
 */
enum Step {
  SUM,
  JOIN,
  REGROUP;

  enum Seen {
    CANCELLED
  }

  /** Returns a key and a value, or nothing. */
  List<String> map(String line, Consumer<Seen> counter) {
    if (this == REGROUP) {
      String[] total = line.split("\t");
      return List.of(total[0].substring(total[0].length() - 1), total[1]);
    }
    String[] fields = line.split(",");
    if (fields[0].equals("id") || fields[0].equals("customer")) {
      return List.of();
    }
    if (fields.length == 2) {
      return List.of(fields[0], "@" + fields[1]);
    }
    int amount = Integer.parseInt(fields[2]);
    if (amount == 0) {
      counter.accept(Seen.CANCELLED);
      return List.of();
    }
    return List.of(fields[1], Integer.toString(Discount.applyTo(amount)));
  }

  /** The same. With {@code takesFirst} it relies on the order of its values. */
  List<String> reduce(String key, Iterator<Text> values, boolean takesFirst) {
    String city = "";
    int total = 0;
    while (values.hasNext()) {
      String value = values.next().toString();
      if (value.startsWith("@")) {
        city = value;
      } else if (!takesFirst || total == 0) {
        total += Integer.parseInt(value);
      }
    }
    return total == 0 || (this == JOIN && city.isEmpty())
        ? List.of()
        : List.of(key + city, Integer.toString(total));
  }

  static List<Step> of(String shape) {
    return shape.equals("chain")
        ? List.of(SUM, REGROUP)
        : List.of(shape.equals("join") ? JOIN : SUM);
  }
}
