package com.acme.stock;

import org.apache.avro.Schema;
import org.apache.avro.SchemaBuilder;
import org.apache.avro.specific.SpecificRecordBase;

/** An Avro record, with as much as its generated class would need here. */
public class Visits extends SpecificRecordBase {
  static final Schema SCHEMA =
      SchemaBuilder.record(Visits.class.getName()).fields().requiredInt("count").endRecord();

  private static final long serialVersionUID = 1L;

  private int count;

  @Override
  public Schema getSchema() {
    return SCHEMA;
  }

  @Override
  public Object get(int field) {
    return count;
  }

  @Override
  public void put(int field, Object value) {
    count = (int) value;
  }
}
