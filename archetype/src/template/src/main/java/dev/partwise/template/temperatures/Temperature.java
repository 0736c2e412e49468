package dev.partwise.template.temperatures;

import java.math.BigDecimal;
import org.apache.hadoop.io.DoubleWritable;

/** A double that prints without a trailing ".0": 22 instead of 22.0. */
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
