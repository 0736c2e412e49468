package dev.partwise.worker.output;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import org.apache.avro.Schema;
import org.apache.avro.generic.GenericDatumReader;
import org.apache.avro.io.DecoderFactory;
import org.apache.hadoop.io.DataOutputBuffer;

/** Decodes the keys or the values of a SequenceFile that are Avro records. */
final class AvroColumn implements SequenceFiles.Column {
  private final String name;
  private final Schema schema;
  private final GenericDatumReader<Object> reader;
  private final DataOutputBuffer bytes;

  private AvroColumn(String name, Schema schema, DataOutputBuffer bytes) {
    this.name = name;
    this.schema = schema;
    this.reader = AvroValues.reader(schema);
    this.bytes = bytes;
  }

  /**
   * Creates a column.
   *
   * @param bytes the buffer that will contain each key or value in its serialized form
   */
  static SequenceFiles.Column of(String name, String schema, DataOutputBuffer bytes) {
    return new AvroColumn(name, new Schema.Parser().parse(schema), bytes);
  }

  @Override
  public List<String> types() {
    return AvroTypes.of("Avro " + name, schema);
  }

  /**
   * Returns the record's {@code toString} text. If that text omits part of the record, the record's
   * full JSON is added to {@code line}, so that it is compared too.
   */
  @Override
  public String text(Object field, RecordLine line) throws IOException {
    Object stored =
        reader.read(
            null, DecoderFactory.get().binaryDecoder(bytes.getData(), 0, bytes.getLength(), null));
    String json = line.in(name, () -> new AvroValues(line).json(stored, schema));
    String shown = StoredText.printed(field);
    if (stored instanceof ByteBuffer
        || !shown.equals(String.valueOf(stored))
        || RecordLine.isUnclear(shown)) {
      line.restate(name, json);
    }
    return RecordLine.raw(shown);
  }
}
