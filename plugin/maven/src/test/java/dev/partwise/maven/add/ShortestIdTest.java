package dev.partwise.maven.add;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShortestIdTest {
  @ParameterizedTest
  @CsvSource({
    "com.acme.sales.Main, com.acme.stock.Main, sales-main",
    "com.acme.sales.driver.Main, com.acme.stock.driver.Main, sales-main",
    "com.acme.a.b.Main, com.acme.b.a.Main, b-main",
    "com.acme.Main, com.acme.old.Main, acme-main"
  })
  void aDriverIsToldFromItsNamesakeByLittleOfItsPackage(String driver, String namesake, String id) {
    assertThat(NewJob.idOf(driver, List.of(namesake))).isEqualTo(id);
  }
}
