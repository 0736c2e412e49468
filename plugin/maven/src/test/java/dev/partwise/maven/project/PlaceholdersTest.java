package dev.partwise.maven.project;

import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.job.JobPlan;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlaceholdersTest extends WithSampleProject {
  @Test
  void areReplacedAnywhereInArgumentsAndProperties() throws IOException {
    words(
        args("{input}/a.txt,{input}/b.txt", "--out={output}/above")
            + "<properties><lookup>{input}/c</lookup></properties>");
    JobPlan plan = project.plan("hadoop.property.rejects={output}/rejects");

    assertThat(plan.args()).containsExactly("input/a.txt,input/b.txt", "--out=output/above");
    assertThat(plan.properties())
        .isEqualTo(Map.of("lookup", "input/c", "rejects", "output/rejects"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "190{1,2}.gz",
        "{input,output}",
        "{jan}",
        "\\d{4}\\p{Print}",
        "${hadoop.tmp.dir}",
        "{\"input\":1}",
        "{}",
        "${input.dir}",
        "{in stock}",
        "{int x}"
      })
  void otherBracesPassThrough(String argument) throws IOException {
    assertThat(words(args(argument)).plan().args()).containsExactly(argument);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{ouput}",
        "{Input}",
        "{ input }",
        "{in}",
        "{outputDir}",
        "{input:words}",
        "{output-dir}",
        "{input1}",
        "{output/above}",
        "${input}",
        "${output:words}"
      })
  void aMisspeltOneIsRefused(String placeholder) {
    assertThat(words(args("x" + placeholder + "/y")).refusal())
        .contains("the arguments of the job words", placeholder + " is not a placeholder");
  }

  @Test
  void aPathIsInsertedAsItIs() throws IOException {
    Path odd = project.file("$1 {output}/a");

    assertThat(project.plan("hadoop.input=" + odd).args())
        .containsExactly(odd.toString(), "output");
  }

  @Test
  void theOutputOfAnUnknownJobIsRefused() {
    assertThat(words("<properties><from>{output:word}</from></properties>").refusal())
        .contains("the property from", "names no job. Did you mean words?");
  }
}
