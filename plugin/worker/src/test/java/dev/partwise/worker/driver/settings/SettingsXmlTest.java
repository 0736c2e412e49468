package dev.partwise.worker.driver.settings;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.api.Test;

class SettingsXmlTest {

  @Test
  void hadoopReadsBackWhatWasWritten() {
    SettingsXml xml = new SettingsXml();
    xml.add("a<b", "</value>&\r\n\té", true, List.of());
    Configuration conf = new Configuration(false);
    conf.addResource(new ByteArrayInputStream(xml.toString().getBytes(UTF_8)));

    assertThat(conf.get("a<b")).isEqualTo("</value>&\r\n\té");
    assertThat(conf.getFinalParameters()).containsExactly("a<b");
    assertThat(xml.isPlain()).as("A carriage return is a control character").isFalse();
  }
}
