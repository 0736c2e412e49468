package dev.partwise.template.temperatures;

import dev.partwise.junit.MapperTester;
import dev.partwise.template.input.KeyValueLines;
import org.junit.jupiter.api.Test;

class TemperatureMapperTest {
  @Test
  void getsTheYearAsItsKeyAndTheTemperatureAsItsValue() {
    MapperTester.of(new TemperatureMapper())
        .set(KeyValueLines.SEPARATOR, ";")
        .lines("1950;22", "", "1951;-0,5")
        .run()
        .assertRecords("1950\t22", "1951\t-0.5");
  }
}
