package dev.partwise.archetype;

import dev.partwise.template.patents.PatentsByCountryJob;
import dev.partwise.template.phones.PhoneTrafficJob;
import dev.partwise.template.shapes.RecordShapesJob;
import dev.partwise.template.sites.SitesByDomainJob;
import dev.partwise.template.temperatures.MaxTemperatureJob;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.hadoop.util.Tool;

/** The template's jobs. */
enum SampleJob {
  RECORD_SHAPES(RecordShapesJob::new),
  PHONE_TRAFFIC(PhoneTrafficJob::new),
  SITES_BY_DOMAIN(SitesByDomainJob::new),
  PATENTS_BY_COUNTRY(PatentsByCountryJob::new),
  MAX_TEMPERATURE(MaxTemperatureJob::new);

  private final Supplier<Tool> driver;

  SampleJob(Supplier<Tool> driver) {
    this.driver = driver;
  }

  Tool newDriver() {
    return driver.get();
  }

  /** Returns the folder that holds the sample's {@code input} and {@code expected}. */
  Path sample() {
    return Path.of(
        "src/template/src/test/hadoop", name().toLowerCase(Locale.ROOT).replace('_', '-'));
  }

  String sampleText() throws IOException {
    try (Stream<Path> files = Files.list(sample().resolve("input"))) {
      return Files.readString(files.findFirst().orElseThrow());
    }
  }

  Map<String, List<String>> expected() throws IOException {
    return Result.filesIn(sample().resolve("expected"));
  }
}
