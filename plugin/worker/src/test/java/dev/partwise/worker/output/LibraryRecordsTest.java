package dev.partwise.worker.output;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.apache.avro.Schema;
import org.apache.avro.SchemaBuilder;
import org.apache.avro.generic.GenericData;
import org.apache.avro.util.Utf8;
import org.apache.parquet.example.data.simple.SimpleGroup;
import org.apache.parquet.schema.MessageTypeParser;
import org.junit.jupiter.api.Test;

class LibraryRecordsTest {
  @Test
  void anAvroRecordIsShownAsItsJson() {
    Schema schema =
        SchemaBuilder.record("Sale")
            .fields()
            .requiredString("shop")
            .optionalInt("cents")
            .name("tags")
            .type()
            .array()
            .items()
            .stringType()
            .noDefault()
            .endRecord();
    GenericData.Record sale = new GenericData.Record(schema);
    sale.put("shop", new Utf8("york"));
    sale.put("tags", List.of("a\"b"));

    assertThat(DisplayText.show(sale))
        .isEqualTo("{\"shop\":\"york\",\"cents\":null,\"tags\":[\"a\\\"b\"]}");
  }

  @Test
  void soIsOneOfParquet() {
    SimpleGroup sale =
        new SimpleGroup(
            MessageTypeParser.parseMessageType(
                "message Sale { required binary shop (UTF8); optional int32 cents; repeated int64 days; }"));
    sale.append("shop", "york").append("days", 1L).append("days", 2L);

    assertThat(DisplayText.show(sale))
        .isEqualTo("{\"shop\":\"york\",\"cents\":null,\"days\":[1,2]}");
  }
}
