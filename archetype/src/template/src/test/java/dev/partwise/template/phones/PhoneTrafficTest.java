package dev.partwise.template.phones;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.partwise.junit.ReducerTester;
import org.apache.hadoop.io.Text;
import org.junit.jupiter.api.Test;

class PhoneTrafficTest {
  @Test
  void givesEachPrefixItsPartitionAndOtherNumbersTheLast() {
    PrefixPartitioner partitioner = new PrefixPartitioner();

    assertEquals(0, partitioner.getPartition(new Text("13600000001"), new Traffic(), 5));
    assertEquals(3, partitioner.getPartition(new Text("13900000001"), new Traffic(), 5));
    assertEquals(4, partitioner.getPartition(new Text("15000000001"), new Traffic(), 5));
  }

  @Test
  void sumsTheTrafficOfAPhone() {
    ReducerTester.of(new TrafficReducer())
        .values(new Text("13600000001"), new Traffic(1, 20), new Traffic(3, 40))
        .run()
        .assertRecords("13600000001\t4\t60\t64");
  }
}
