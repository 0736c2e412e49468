package dev.partwise.it.benchmark;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The five jobs, which have the same names in the plain project and in a generated one. */
enum Job {
  RECORD_SHAPES(
      "shapes.RecordShapesJob",
      "BEGIN { FS = \"\\t\" } { print > (\"part-r-0000\" (NF > 3 ? 0 : NF < 3 ? 1 : 2)) }"),
  PHONE_TRAFFIC("phones.PhoneTrafficJob", null),
  SITES_BY_DOMAIN("sites.SitesByDomainJob", null),
  PATENTS_BY_COUNTRY(
      "patents.PatentsByCountryJob", "BEGIN { FS = \",\" } { print > substr($5, 2, 2) }"),
  MAX_TEMPERATURE(
      "temperatures.MaxTemperatureJob",
      "!($1 in max) || $2 > max[$1] { max[$1] = $2 + 0 }"
          + " END { for (y in max) print y \"\\t\" max[y] > (\"part-r-0000\" y % 2) }");

  static final List<Job> ALL = List.of(values());

  private final String className;
  private final @Nullable String awk;

  Job(String className, @Nullable String awk) {
    this.className = className;
    this.awk = awk;
  }

  /** Returns the jobs that {@code -Dbenchmark.jobs} names, or all. */
  static List<Job> chosen() {
    String ids = System.getProperty("benchmark.jobs");
    return ids == null
        ? ALL
        : Stream.of(ids.split(","))
            .map(id -> valueOf(id.strip().toUpperCase(Locale.ROOT).replace('-', '_')))
            .toList();
  }

  String id() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  String mainClass() {
    return "com.acme." + className;
  }

  String sourceFile() {
    return "src/main/java/" + mainClass().replace('.', '/') + ".java";
  }

  /**
   * Returns an awk one-liner that does the same as the job, or empty if the output is large and
   * must be sorted.
   */
  Optional<String> awk() {
    return Optional.ofNullable(awk);
  }

  Path inputFile(Path root) {
    return root.resolve(id()).resolve("input").resolve("data.txt");
  }
}
