package dev.partwise.template.patents;

import dev.partwise.junit.MapperTester;
import dev.partwise.template.input.Row;
import org.apache.hadoop.io.LongWritable;
import org.junit.jupiter.api.Test;

class PatentMapperTest {
  @Test
  void writesEachRowToTheFolderOfItsCountry() {
    MapperTester.of(new PatentMapper())
        .set("mapreduce.job.reduces", "0")
        .record(new LongWritable(0), Row.of("1,1963,1096,,FR", "country", "FR"))
        .record(new LongWritable(16), Row.of("2,1963,1096,,", "country", ""))
        .run()
        .assertFile("FR/part-m-00000", "1,1963,1096,,FR")
        .assertFile("unknown/part-m-00000", "2,1963,1096,,");
  }
}
