package dev.partwise.maven.jar;

import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.maven.project.SampleModule;
import dev.partwise.protocol.Thrown;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LinkageAdviceTest {
  private static final String CSV = "com.acme:csv:1";
  private static final String JOINER = "org.text.Joiner";
  private static final String TEXT_2 =
      "<dependency><groupId>org.text</groupId><artifactId>text</artifactId><version>2</version></dependency>";

  @TempDir private Path root;
  private SampleModule sample;

  @BeforeEach
  void dependOnTheAsker() throws IOException {
    sample = new SampleModule(root);
    sample.publish(CSV, "com.acme.Parser");
    sample.depend("compile", CSV);
    sample.publish("org.text:text:2", JOINER);
  }

  @Test
  void aMemberThatTheChosenVersionLacksAsksForAPin() throws IOException {
    sample.declare(CSV, "org.text:text:2", "compile");
    sample.publish("org.text:text:1", JOINER);
    sample.depend("provided", "org.apache.hadoop:hadoop-common:3.4.1", "org.text:text:1");

    assertThat(advice("join"))
        .isEqualTo(
            "com.acme:csv:1 asks for org.text.Joiner.join, which org.text:text:1 lacks."
                + " Maven chose that version through org.apache.hadoop:hadoop-common:3.4.1."
                + " Pin the required version in <dependencyManagement>: "
                + TEXT_2);
  }

  @Test
  void aClassThatOnlyAnotherVersionHasAsksForAPinToo() throws IOException {
    sample.declare(CSV, "org.text:text:2", "compile");
    sample.depend("compile", "org.text:text:1");

    assertThat(advice(null))
        .contains("which org.text:text:1 lacks. Maven chose that version since the POM names it.")
        .endsWith(TEXT_2);
  }

  @Test
  void aDependencyThatMavenDoesNotPassOnIsToBeAdded() {
    sample.declare(CSV, "org.text:unpublished-text:1", "compile");
    sample.declare(CSV, "org.text:text:2", "provided");

    assertThat(advice(null))
        .isEqualTo(
            "com.acme:csv:1 asks for org.text.Joiner, which no jar of the project has. Add this dependency: "
                + TEXT_2);
  }

  @Test
  void whatTheAskerOnlyTestsWithIsNotSuggested() {
    sample.declare(CSV, "org.text:text:2", "test");

    assertThat(advice(null))
        .endsWith("which no jar of the project has. Add the dependency that has it.");
  }

  @Test
  void aClassThatTheProjectHasIsBlamedOnItsScope() throws IOException {
    sample.depend("provided", "org.text:text:2");

    assertThat(advice(null))
        .endsWith(
            "which is in org.text:text:2, in the scope provided. That library must also be on the tasks' class path.");
  }

  private String advice(String member) {
    return new LinkageAdvice(sample.module())
        .on(new Thrown.MissingLink("com.acme.Parser", JOINER, member));
  }
}
