package dev.partwise.it.harness;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SplittableRandom;

/**
 * Generates seeded random input for the project {@code orders}. No generated amount is exactly 100.
 */
public record Orders(int count, long seed) {
  public static final String HEADER = "id,customer,amount\n";
  public static final String DISCOUNT = "src/main/java/com/acme/orders/Discount.java";

  /**
   * Writes the orders, with one order of this amount at a random position, and returns that order's
   * line.
   */
  public String write(Path folder, String amount) throws IOException {
    SplittableRandom random = new SplittableRandom(seed);
    int customers = Math.max(3, count / 50);
    int planted = random.nextInt(count);
    String plantedLine = "";
    try (Writer out =
        Files.newBufferedWriter(Files.createDirectories(folder).resolve("orders.csv"))) {
      out.write(HEADER);
      for (int id = 0; id < count; id++) {
        String usual = Integer.toString(id % 7 == 0 ? 0 : 2 * random.nextInt(5, 150) + 1);
        String line =
            id + ",c" + random.nextInt(customers) + "," + (id == planted ? amount : usual) + "\n";
        plantedLine = id == planted ? line : plantedLine;
        out.write(line);
      }
    }
    try (Writer out = Files.newBufferedWriter(folder.resolve("customers.csv"))) {
      out.write("customer,city\n");
      for (int customer = 0; customer < customers; customer++) {
        out.write("c" + customer + ",town" + customer % 50 + "\n");
      }
    }
    return plantedLine;
  }
}
