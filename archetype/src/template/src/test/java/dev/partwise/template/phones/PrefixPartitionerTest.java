package dev.partwise.template.phones;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.Text;
import org.junit.jupiter.api.Test;

class PrefixPartitionerTest {
  private static int partition(String phone) {
    PrefixPartitioner partitioner = new PrefixPartitioner();
    partitioner.setConf(new Configuration(false));
    return partitioner.getPartition(new Text(phone), new Traffic(), 5);
  }

  @Test
  void givesEachPrefixItsPartition() {
    assertEquals(0, partition("13600000001"));
    assertEquals(3, partition("13900000001"));
  }

  @Test
  void putsOtherAndShortNumbersLast() {
    assertEquals(4, partition("15000000001"));
    assertEquals(4, partition("13"));
  }
}
