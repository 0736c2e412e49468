package dev.partwise.it.benchmark;

import dev.partwise.it.harness.Project;
import java.io.IOException;

/** A library that a driver uses once, as real drivers do. */
enum Library {
  /**
   * Jobs that use Joda-Time can share a JVM, because its state is in classes that each job loads
   * again.
   */
  JODA_TIME("joda-time:joda-time:2.14.0", "new org.joda.time.LocalDate(2024, 3, 1).plusDays(1)"),

  /** Each job that uses Jackson needs its own JVM, as with Avro, Parquet or JDBC. */
  JACKSON(
      "com.fasterxml.jackson.core:jackson-core:${jackson.version}",
      "new com.fasterxml.jackson.core.JsonFactory().getFormatName()");

  private final String[] coordinates;
  private final String use;

  Library(String coordinates, String use) {
    this.coordinates = coordinates.split(":");
    this.use = use;
  }

  /** Makes each driver of the plain project use this library. */
  Project addTo(Project plain) throws IOException {
    String dependency =
        "<dependencies><dependency><groupId>%s</groupId><artifactId>%s</artifactId><version>%s</version><scope>provided</scope></dependency></dependencies>";
    plain.edit(
        "pom.xml", "<profiles>", dependency.formatted((Object[]) coordinates) + "<profiles>");
    for (Job job : Job.ALL) {
      String created = "Job job = Job.getInstance(getConf());";
      plain.edit(job.sourceFile(), created, created + " job.setJobName(\"job \" + " + use + ");");
    }
    return plain;
  }
}
