package dev.partwise.maven.project;

import static dev.partwise.maven.project.SampleProject.job;
import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.job.JobPlan;
import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JobReaderTest extends WithSampleProject {
  @Test
  void aMainClassIsEnough() throws IOException {
    JobPlan plan = project.plan();

    assertThat(plan.mainClass()).isEqualTo("com.acme.Driver");
    assertThat(plan.args()).containsExactly("input", "output");
    assertThat(plan.input())
        .isEqualTo(new JobPlan.Input.Sample(project.path("src/test/hadoop/words/input")));
    assertThat(plan.expectedFolder()).isEqualTo(project.path("src/test/hadoop/words/expected"));
    assertThat(plan.folder()).isEqualTo(project.path("target/hadoop/words"));
    assertThat(plan.timeout()).hasSeconds(600);
  }

  @Test
  void anIdThatCannotBeAllowedIsNotedAndAllowsNothing() throws IOException {
    words(
        "<allow><finding>hiden-output</finding><finding>masked-alike</finding><finding>splits</finding></allow>");

    assertThat(project.plan().allowed()).containsExactly("splits");
    assertThat(project.notes())
        .hasSize(2)
        .first()
        .asString()
        .contains("hiden-output", "The nearest id is hidden-output.");
  }

  @Test
  void anArgumentIsNeverSplit() throws IOException {
    words("<args><arg>a,b c</arg><arg/><arg xml:space='preserve'> </arg><arg>\n  x\n</arg></args>");

    assertThat(project.plan().args()).containsExactly("a,b c", "", " ", "x");
    assertThat(words("<args/>").plan().args()).isEmpty();
  }

  @Test
  void theCommandLineWinsOverAJobsPropertiesAndTheseOverTheSharedOnes() throws IOException {
    project.configuration(
        "<properties><a>all</a><b>all</b><c>all</c></properties><jobs>"
            + job(
                "words",
                "<properties><b>job</b><c>job</c><tab xml:space='preserve'>\t</tab></properties>")
            + "</jobs>");

    assertThat(project.plan("hadoop.property.c=x=1,2").properties())
        .isEqualTo(Map.of("a", "all", "b", "job", "c", "x=1,2", "tab", "\t"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          <mainclass>X</mainclass>                   | <mainclass> is not known. Did you mean mainClass?
          <arguments/>                               | <arguments> is not known. Known: mainClass, input, args
          <mainClass>X</mainClass>                   | <mainClass> is given twice
          <input/>                                   | <input> is empty
          <input><file>a</file></input>              | <input> must contain text, but contains <file>
          <args>{input} {output}</args>              | <args> must contain <arg> elements
          <args><argument>a</argument></args>        | <args><argument> is not known. <args> may only contain <arg> elements
          <properties><sep> </sep></properties>      | <properties><sep> is empty. Maven trims white space
          <properties><a>1</a><a>2</a></properties>  | <properties><a> is given twice
          <properties><property><name>a</name></property><property/></properties> | <properties><property> contains <name>
          <timeoutSeconds>10m</timeoutSeconds>       | <timeoutSeconds> must be a whole number of seconds
          <timeoutSeconds>0</timeoutSeconds>         | <timeoutSeconds> must be a whole number of seconds above zero
          <timeoutSeconds>9999999999</timeoutSeconds> | <timeoutSeconds> must be a whole number
          <allow>hidden-output</allow>               | <allow> must contain <finding> elements
          <expect><keysInOneFile>ture</keysInOneFile></expect> | <expect><keysInOneFile> must be true or false
          """)
  void aMistakeIsRefusedByItsElement(String elements, String message) {
    assertThat(words(elements).refusal()).startsWith("<jobs><words>" + message);
  }

  @Test
  void aJobIsNamedByItsElement() {
    assertThat(project.jobs("<words/>").refusal()).isEqualTo("<jobs><words> needs a <mainClass>.");
    assertThat(project.jobs(job("job", "<id>a</id>"), job("job", "<id>b</id>")).refusal())
        .contains("Use the name as the element's own tag");
    assertThat(project.jobs(job("words", ""), job("words", "")).refusal())
        .contains("<words> is given twice");
    assertThat(project.jobs(job("words", ""), job("Words", "")).refusal()).contains("letter case");
  }

  @Test
  void aMistakeInAJobThatIsNotSelectedIsRefusedToo() {
    project.jobs(job("words", ""), job("other", "<expcet/>"));

    assertThat(project.refusal("hadoop.job=words")).contains("<other><expcet>");
  }

  @Test
  void casesAreFoundInTheirFolders() throws IOException {
    project
        .samples("words/zero", "words/a b", "words/.idea")
        .file("src/test/hadoop/words/cases/README");

    assertThat(project.ids()).containsExactly("words", "words/a b", "words/zero");
    assertThat(project.plan().input())
        .isEqualTo(
            new JobPlan.Input.Sample(project.path("src/test/hadoop/words/cases/zero/input")));
    assertThat(project.plan().folder()).isEqualTo(project.path("target/hadoop/words/cases/zero"));
  }

  @Test
  void aCaseInheritsAllButWhatIsTiedToTheSample() throws IOException {
    project.samples("words/odd").file("data/words.txt");
    words(
        """
        <input>data</input><args><arg>{input}</arg></args><timeoutSeconds>5</timeoutSeconds>
        <properties><a>job</a><b>job</b></properties><allow><finding>empty-parts</finding></allow>
        <expect><totalLines>3</totalLines><keysInOneFile>true</keysInOneFile></expect>
        <cases><odd>
          <properties><b>case</b></properties><allow><finding>hidden-output</finding></allow>
        </odd></cases>
        """);
    JobPlan odd = project.plan();

    assertThat(odd.input()).isInstanceOf(JobPlan.Input.Sample.class);
    assertThat(odd.args()).containsExactly("input");
    assertThat(odd.timeout()).hasSeconds(5);
    assertThat(odd.properties()).isEqualTo(Map.of("a", "job", "b", "case"));
    assertThat(odd.allowed()).containsExactlyInAnyOrder("empty-parts", "hidden-output");
    assertThat(odd.expect().keysInOneFile()).isTrue();
    assertThat(odd.expect().totalLines()).isNull();
  }

  @Test
  void onlyACaseWithOtherSettingsMayShareTheInputOfItsJob() throws IOException {
    project.file("src/test/hadoop/words/cases/strict/expected/part-r-00000");
    assertThat(project.refusal()).contains("words/strict has no input");

    words("<cases><strict><properties><strict>true</strict></properties></strict></cases>");
    assertThat(project.plan().input()).isEqualTo(project.plans().get(0).input());
    assertThat(project.plan().expectedFolder())
        .isEqualTo(project.path("src/test/hadoop/words/cases/strict/expected"));
  }

  @Test
  void aMisspeltCaseIsRefused() throws IOException {
    project.samples("words/damaged");

    assertThat(words("<cases><damagde/></cases>").refusal())
        .contains("<damagde> has no folder", "Did you mean damaged?");
    assertThat(words("<cases><damaged><mainClass>X</mainClass></damaged></cases>").refusal())
        .contains("<damaged><mainClass> is not known");
  }
}
