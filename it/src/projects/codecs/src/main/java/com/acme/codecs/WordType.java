package com.acme.codecs;

import org.apache.avro.LogicalType;
import org.apache.avro.LogicalTypes;
import org.apache.avro.Schema;

/** A service that every copy of Avro loads, including the copy that reads the output. */
public class WordType implements LogicalTypes.LogicalTypeFactory {
  @Override
  public LogicalType fromSchema(Schema schema) {
    return new LogicalType(getTypeName());
  }

  @Override
  public String getTypeName() {
    return "word";
  }
}
