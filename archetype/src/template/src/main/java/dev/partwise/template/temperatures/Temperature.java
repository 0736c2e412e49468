package dev.partwise.template.temperatures;

import java.math.BigDecimal;
import org.apache.hadoop.io.DoubleWritable;

/** A number that is printed as 22, where a {@code DoubleWritable} would print 22.0. */
public final class Temperature extends DoubleWritable {
  public Temperature() {}

  Temperature(double degrees) {
    super(degrees);
  }

  @Override
  public String toString() {
    return BigDecimal.valueOf(get()).stripTrailingZeros().toPlainString();
  }
}
