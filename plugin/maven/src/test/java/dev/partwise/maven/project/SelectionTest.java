package dev.partwise.maven.project;

import static dev.partwise.maven.project.SampleProject.job;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SelectionTest extends WithSampleProject {
  @BeforeEach
  void declare() throws IOException {
    project
        .samples("words/odd", "words.v2", "phones", "phones/odd")
        .jobs(job("words", ""), job("words.v2", ""), job("phones", ""));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          words            | words words/odd
          words/odd        | words/odd
          phones , words.v2 | words.v2 phones phones/odd
          words,,words,    | words words/odd
          w*               | words words/odd words.v2
          */odd            | words/odd phones/odd
          phones/*         | phones/odd
          """)
  void jobsRunInTheOrderOfThePom(String selection, String ids) throws IOException {
    assertThat(project.ids("hadoop.job=" + selection)).containsExactly(ids.split(" "));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "word",
        "Words",
        "words,phone",
        "words/",
        ",",
        "word.",
        "words phones",
        "[w]ords",
        "\\E"
      })
  void eachPatternMustMatch(String selection) {
    assertThat(project.refusal("hadoop.job=" + selection))
        .startsWith("No job matches")
        .endsWith("Known: words, words/odd, words.v2, phones, phones/odd.");
  }

  @ParameterizedTest
  @ValueSource(strings = {"hadoop.input=src", "hadoop.output=out", "hadoop.args=x"})
  void anOverrideNeedsOneJobAndLeavesItsCasesOut(String override) throws IOException {
    assertThat(project.refusal(override)).contains("-Dhadoop.job: words, words.v2, phones.");
    assertThat(project.ids(override, "hadoop.job=words")).containsExactly("words");
    assertThat(project.ids(override, "hadoop.job=words/odd")).containsExactly("words/odd");
  }
}
