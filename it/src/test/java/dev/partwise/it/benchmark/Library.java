package dev.partwise.it.benchmark;

import dev.partwise.it.harness.Project;
import java.io.IOException;

/** A library that each driver uses once. */
enum Library {
  /** A library that Hadoop lacks, and with which jobs share a JVM. */
  JODA_TIME(
      "provided",
      "new org.joda.time.LocalDate(2024, 3, 1).plusDays(1)",
      "joda-time:joda-time:2.14.0"),

  /** Another version of one of Hadoop's libraries, so that each job also runs from its jar. */
  JACKSON(
      "provided",
      "new com.fasterxml.jackson.core.JsonFactory().getFormatName()",
      "com.fasterxml.jackson.core:jackson-core:${jackson.version}"),

  /** A library in a shaded jar. Each job loads several hundred classes of Avro and Jackson. */
  SHADED_AVRO(
      "compile",
      "org.apache.avro.SchemaBuilder.record(\"Row\").fields().optionalInt(\"count\").endRecord()",
      "org.apache.avro:avro-mapred:${avro.version}",
      "com.fasterxml.jackson.core:jackson-core:${jackson.version}"),

  /** A library that Partwise does not know, so that each job needs its own JVM. */
  COMMONS_MATH(
      "provided",
      "new org.apache.commons.math3.stat.descriptive.SummaryStatistics().getN()",
      "org.apache.commons:commons-math3:3.6.1");

  private static final String DEPENDENCY =
      "<dependency><groupId>%s</groupId><artifactId>%s</artifactId><version>%s</version><scope>%s</scope></dependency>";
  private static final String SHADE =
      """
      <build><plugins><plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <executions><execution><goals><goal>shade</goal></goals></execution></executions>
        <configuration><createDependencyReducedPom>false</createDependencyReducedPom></configuration>
      </plugin></plugins></build>
      """;

  private final String scope;
  private final String use;
  private final String[] artifacts;

  Library(String scope, String use, String... artifacts) {
    this.scope = scope;
    this.use = use;
    this.artifacts = artifacts;
  }

  /**
   * Makes each driver of the plain project use this library. A library in the scope compile is
   * shaded.
   */
  Project addTo(Project plain) throws IOException {
    StringBuilder xml = new StringBuilder("<dependencies>");
    for (String artifact : artifacts) {
      xml.append(DEPENDENCY.formatted((Object[]) (artifact + ":" + scope).split(":")));
    }
    xml.append("</dependencies>").append(scope.equals("compile") ? SHADE : "");
    plain.edit("pom.xml", "<profiles>", xml + "<profiles>");
    for (Job job : Job.ALL) {
      String created = "Job job = Job.getInstance(getConf());";
      plain.edit(job.sourceFile(), created, created + " job.setJobName(\"job \" + " + use + ");");
    }
    return plain;
  }
}
