package dev.partwise.worker.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PreflightTest {

  @ParameterizedTest
  @CsvSource({
    "dfs.ha.namenodes.main, 'a,b', 180",
    "yarn.resourcemanager.ha.enabled, true, 180",
    "dfs.nameservices, main, 20"
  })
  void aClusterWithAStandbyGetsTheTimeToFailOver(String setting, String value, int seconds) {
    Configuration conf = new Configuration(false);
    conf.set(setting, value);

    assertThat(Preflight.limit(conf)).hasSeconds(seconds);
  }
}
