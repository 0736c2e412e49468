package dev.partwise.worker.hook.stream;

import static org.assertj.core.api.Assertions.assertThat;

import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.junit.jupiter.api.Test;

class CurrentRecordTest {

  @Test
  void aKeyIsShownUnlessItIsAnOffsetOrEmpty() {
    assertThat(record(new Text("ant"), new IntWritable(3)).show()).isEqualTo("ant\t3");
    assertThat(record(new LongWritable(40), new Text("line")).show()).isEqualTo("line");
    assertThat(record(NullWritable.get(), new Text("line")).show()).isEqualTo("line");
  }

  @Test
  void withoutAValueTheKeyIsAllThereIs() {
    assertThat(record(new LongWritable(40), null).show()).isEqualTo("40");
    assertThat(record(null, null).show()).isNull();
    assertThat(record(null, null).showWhole()).isEmpty();
  }

  @Test
  void aLongLineIsCutToBeShownButNotToBeSearched() {
    CurrentRecord record = record(new LongWritable(0), new Text("x".repeat(300)));

    assertThat(record.show()).isEqualTo("x".repeat(200) + "...");
    assertThat(record.showWhole()).isEqualTo("x".repeat(300));
  }

  private static CurrentRecord record(Object key, Object value) {
    CurrentRecord record = new CurrentRecord();
    record.key = key;
    record.value = value;
    return record;
  }
}
