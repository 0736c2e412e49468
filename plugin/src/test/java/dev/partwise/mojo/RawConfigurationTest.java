package dev.partwise.mojo;

import static dev.partwise.mojo.SampleProject.job;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RawConfigurationTest extends WithSampleProject {
  private SampleProject beside(String parameters) {
    return project.configuration(parameters + "<jobs>" + job("words", "") + "</jobs>");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          <failOnWarnings>true</failOnWarnings> | <failOnWarnings> is not known. Did you mean failOnWarning?
          <failOnWarning>ture</failOnWarning>   | <failOnWarning> must be true or false, not "ture"
          <skip>yes</skip>                      | <skip> must be true or false
          <jobs/>                               | <jobs> is given twice
          <project>x</project>                  | <project> is not known
          """)
  void whatMavenWouldLetPassIsRefused(String parameters, String message) {
    assertThat(beside(parameters).refusal()).startsWith("<configuration>" + message);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<verbose>TRUE</verbose>",
        "<skip>${late}</skip>",
        "<skipITs>false</skipITs>",
        "<argLine/>"
      })
  void anyGoalsParameterAndAnExpressionPass(String parameters) throws IOException {
    assertThat(beside(parameters).ids()).containsExactly("words");
  }

  @Test
  void aSwitchOnTheCommandLineIsCheckedToo() {
    assertThat(project.refusal("hadoop.failOnWarning=1"))
        .isEqualTo("hadoop.failOnWarning must be true or false, not \"1\".");
  }

  @ParameterizedTest
  @CsvSource({
    "hadoop.jobs, hadoop.job",
    "hadoop.mainclass, hadoop.mainClass",
    "hadoop.ouput, hadoop.output"
  })
  void aMisspeltPropertyGetsAWarning(String typed, String meant) throws IOException {
    project.plans(typed + "=x");

    assertThat(project.warnings)
        .singleElement()
        .asString()
        .endsWith("Did you mean -D" + meant + "?");
  }

  @Test
  void theUsersOwnPropertiesGetNone() throws IOException {
    project.plans(
        "hadoop.version=3.3.6",
        "hadoop.home.dir=/opt",
        "hadoop.property.job=x",
        "hadoop.job=words");

    assertThat(project.warnings).isEmpty();
  }

  @Test
  void aBuildWithoutJobsIsRefused() {
    assertThat(project.configuration("").refusal()).startsWith("No job is declared.");
    assertThat(project.configuration("<jobs/>").refusal()).startsWith("No job is declared.");
  }
}
