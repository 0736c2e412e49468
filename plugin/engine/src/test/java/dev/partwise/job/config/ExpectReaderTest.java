package dev.partwise.job.config;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.partwise.job.ComparisonOptions;
import dev.partwise.job.ConfigurationException;
import dev.partwise.job.Expect;
import dev.partwise.job.FileRule;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExpectReaderTest {
  private static final Expect JOB =
      ExpectXml.read(
          """
          <files><file><path>part-*</path><count>5</count><lines>2</lines><everyLine>a</everyLine>
            <noLine>b</noLine><someLine>c</someLine><sorted>numeric</sorted></file></files>
          <totalLines>8..</totalLines><keysInOneFile>true</keysInOneFile>
          <counters><counter><name>N</name><value>1</value></counter></counters>
          <order>any</order><masks><mask>x</mask></masks><tolerance>1e-3</tolerance>
          """);

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          <totalLine>1</totalLine> | <totalLine> is not known. Did you mean totalLines?
          <order>any</order><order>any</order> | <order> is given twice
          <order>random</order> | <order> must be exact, by-key, any, concatenated or anywhere, not "random"
          <keysInOneFile>ture</keysInOneFile> | <keysInOneFile> must be true or false
          <totalLines>5..2</totalLines> | <totalLines> must be a number or a range
          <totalLines>2-5</totalLines> | <totalLines> must be a number or a range
          <totalLines>..</totalLines> | <totalLines> must be a number or a range
          <totalLines>1...3</totalLines> | <totalLines> must be a number or a range
          <totalLines>-1</totalLines> | <totalLines> must be a number or a range
          <totalLines>1,000</totalLines> | <totalLines> must be a number or a range
          <totalLines>99999999999999999999</totalLines> | <totalLines> must be a number or a range
          <totalLines/> | <totalLines> is empty
          <tolerance>-0.1</tolerance> | <tolerance> must be a number that is not negative
          <tolerance>0,1</tolerance> | <tolerance> must be a number that is not negative
          <failure>(</failure> | <failure> "(" is not a regular expression: Unclosed group
          <failure>x</failure><totalLines>1</totalLines> | would never be checked
          <masks><mask>[</mask></masks> | <masks><mask> "[" is not a regular expression
          <masks>x</masks> | <masks> must contain <mask> elements
          <files/> | <files> needs a <file>
          <files><path>a</path></files> | <files> may only contain <file> elements
          <files><file><count>1</count></file></files> | <file> needs a <path>
          <files><file><path>{a</path></file></files> | <path> "{a" is not a glob: a { is not closed
          <files><file><path>[9-0]</path></file></files> | <path> "[9-0]" is not a glob
          <files><file><path>/a</path></file></files> | <path> must be a pattern for files, relative to the output folder
          <files><file><path>_SUCCESS</path></file></files> | <path> names _SUCCESS
          <files><file><path>a</path><sorted>yes</sorted></file></files> | <sorted> must be true,
          <files><file><path>a</path><noLine>*</noLine></file></files> | <noLine> "*" is not a
          <counters><counter><name>N</name></counter></counters> | <counter> needs a <value>
          <counters><counter><group>G</group></counter></counters> | <group> is not known
          """)
  void namesTheJobAndTheElementThatIsWrong(String rules, String message) {
    assertThatThrownBy(() -> ExpectXml.read(rules))
        .isInstanceOf(ConfigurationException.class)
        .hasMessageStartingWith("<phones><expect>")
        .hasMessageContaining(message);
  }

  @Test
  void aCaseInheritsOnlyWhatHoldsForAnyInput() {
    Expect inherited = ExpectXml.read("", JOB.forAnyInput());

    FileRule rule = JOB.files().get(0);
    assertThat(inherited.files())
        .containsExactly(
            new FileRule(
                rule.path(), null, null, rule.everyLine(), rule.noLine(), null, rule.sorted()));
    assertThat(inherited.totalLines()).isNull();
    assertThat(inherited.counters()).isEmpty();
    assertThat(inherited.keysInOneFile()).isTrue();
    assertThat(inherited.options()).isEqualTo(JOB.options());
    assertThat(ExpectXml.read("<failure>x</failure>").forAnyInput().failure()).isNull();
  }

  @Test
  void aCaseOverridesElementByElement() {
    Expect own =
        ExpectXml.read(
            "<order>exact</order><masks/><keysInOneFile>false</keysInOneFile>", JOB.forAnyInput());

    assertThat(own.options())
        .isEqualTo(
            new ComparisonOptions(
                ComparisonOptions.Order.EXACT, List.of(), JOB.options().tolerance()));
    assertThat(own.keysInOneFile()).isFalse();
    assertThat(own.files()).hasSize(1);
  }
}
