package dev.partwise.worker.output;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import org.apache.avro.Schema;
import org.apache.avro.generic.GenericDatumReader;
import org.apache.avro.io.DecoderFactory;
import org.apache.hadoop.io.DataOutputBuffer;

/** The keys or the values of a SequenceFile, where they are Avro's. */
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

  /** Takes the buffer that will hold each one as it is stored. */
  static SequenceFiles.Column of(String name, String schema, DataOutputBuffer bytes) {
    return new AvroColumn(name, new Schema.Parser().parse(schema), bytes);
  }

  @Override
  public List<String> types() {
    return AvroTypes.of("Avro " + name, schema);
  }

  /**
   * The line has the text of the project's own class, which may leave out any part of the record.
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
