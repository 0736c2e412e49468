package dev.partwise.worker.output;

import dev.partwise.protocol.FileFormat;
import dev.partwise.worker.driver.classloading.JobClasses;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.DataOutputBuffer;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.SequenceFile;
import org.apache.hadoop.io.Text;

/** Reads a SequenceFile with the project's own classes. */
final class SequenceFiles implements RecordFile {
  private static final String AVRO_SERIALIZATION = "org.apache.avro.hadoop.io.AvroSerialization";

  /** The keys or the values of a file. */
  interface Column {
    List<String> types();

    /**
     * Returns the text of a key or a value, with each byte stored as one ISO-8859-1 character. Any
     * data that the text omits is added to {@code line}, so that this data is compared too.
     */
    String text(Object field, RecordLine line) throws IOException;
  }

  @Override
  public List<String> writeLines(Path file, Configuration conf, OutputStream out)
      throws IOException {
    RecordLine line = new RecordLine(out);
    try (SequenceFile.Reader serialized = open(file, conf)) {
      DataOutputBuffer keyBytes = new DataOutputBuffer();
      DataOutputBuffer valueBytes = new DataOutputBuffer();
      SequenceFile.ValueBytes stored = serialized.createValueBytes();
      Column keys = column("key", serialized.getKeyClass(), serialized, conf, keyBytes);
      Column values = column("value", serialized.getValueClass(), serialized, conf, valueBytes);
      boolean needsBytes = !(keys instanceof ObjectColumn && values instanceof ObjectColumn);
      try (SequenceFile.Reader reader = open(file, conf)) {
        // Read into new objects each time, so that no state is left over from the previous record.
        for (Object key; (key = reader.next((Object) null)) != null; ) {
          Object value = reader.getCurrentValue((Object) null);
          if (needsBytes) {
            serialized.nextRaw(keyBytes.reset(), stored);
            stored.writeUncompressedBytes(valueBytes.reset());
          }
          String tab = key instanceof NullWritable || value instanceof NullWritable ? "" : "\t";
          String shown = keys.text(key, line) + tab + values.text(value, line);
          line.writeRaw(shown.replace("\n", "\\n").replace("\r", "\\r"));
        }
      }
      return Stream.concat(keys.types().stream(), values.types().stream()).toList();
    }
  }

  /**
   * Returns whether a file is a SequenceFile whose records may print differently in another time
   * zone or locale.
   *
   * @param types the name of the file's format, followed by the descriptions of its key and value
   *     types
   */
  static boolean mayPrintLocally(List<String> types) {
    return !types.isEmpty()
        && types.get(0).equals(FileFormat.SEQUENCE_FILE.description())
        && !types.stream().skip(1).allMatch(ObjectColumn::isPlainType);
  }

  /**
   * Returns whether the key or value class prints through a static formatter, which keeps the time
   * zone and locale from when the class was loaded.
   */
  static boolean printsByStatics(Path file, Configuration conf) throws IOException {
    try (SequenceFile.Reader reader = open(file, conf)) {
      return Stream.<Class<?>>of(reader.getKeyClass(), reader.getValueClass())
          .anyMatch(type -> new StoredFields(type).printsByStatics());
    }
  }

  /**
   * Returns the decoder for a file's keys or values. For Avro, it also sets the file's own schema
   * in {@code conf}, replacing the schema of the job's shuffle.
   */
  private static Column column(
      String name,
      Class<?> type,
      SequenceFile.Reader file,
      Configuration conf,
      DataOutputBuffer bytes) {
    if (!JobClasses.originalName(type.getName())
        .matches("org\\.apache\\.avro\\.mapred\\.Avro(Key|Value)")) {
      return new ObjectColumn(
          name, type, name.equals("key") && file.getValueClass() != NullWritable.class);
    }
    String setting = "avro.serialization." + (type.getName().endsWith("Key") ? "key" : "value");
    Text own = file.getMetadata().get(new Text("avro." + name + ".schema"));
    String schema = own == null ? conf.get(setting + ".writer.schema") : own.toString();
    conf.set(setting + ".writer.schema", schema);
    conf.set(setting + ".reader.schema", schema);
    return AvroColumn.of(name, schema, bytes);
  }

  private static SequenceFile.Reader open(Path file, Configuration conf) throws IOException {
    String avro = JobClasses.relocatedName(AVRO_SERIALIZATION);
    if (conf.getClassLoader().getResource(avro.replace('.', '/') + ".class") != null) {
      conf.set(Decoder.SERIALIZATIONS, conf.get(Decoder.SERIALIZATIONS) + "," + avro);
    }
    return new SequenceFile.Reader(
        conf, SequenceFile.Reader.file(new org.apache.hadoop.fs.Path(file.toUri())));
  }
}
