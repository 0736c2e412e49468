package dev.partwise.worker.output;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.avro.Schema;
import org.apache.avro.file.CodecFactory;
import org.apache.avro.file.DataFileWriter;
import org.apache.avro.generic.GenericData;
import org.apache.avro.generic.GenericDatumWriter;
import org.apache.avro.hadoop.io.AvroSequenceFile;
import org.apache.avro.mapred.AvroValue;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.SequenceFile;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.io.compress.DefaultCodec;
import org.apache.orc.OrcFile;
import org.apache.orc.TypeDescription;
import org.apache.orc.mapred.OrcMapredRecordWriter;
import org.apache.orc.mapred.OrcStruct;
import org.apache.parquet.avro.AvroParquetWriter;
import org.apache.parquet.hadoop.ParquetWriter;
import org.apache.parquet.io.LocalOutputFile;

/** Writes small files with each format's own writer. */
final class RecordWriters {
  static final Configuration CONF = new Configuration();

  /** Writes one file. */
  interface Content {
    void writeTo(Path file) throws IOException;
  }

  private RecordWriters() {}

  /** Returns a record whose one field, {@code f}, has this type. */
  static GenericData.Record record(String type, Object value) {
    GenericData.Record record =
        new GenericData.Record(
            schema("{'type':'record','name':'R','fields':[{'name':'f','type':" + type + "}]}"));
    record.put(0, value);
    return record;
  }

  static Schema schema(String json) {
    return new Schema.Parser().parse(json.replace('\'', '"'));
  }

  static Content avro(GenericData.Record record) {
    return avro(record.getSchema(), List.of(record), CodecFactory.nullCodec());
  }

  static Content avro(Schema schema, List<?> records, CodecFactory codec) {
    return file -> {
      try (DataFileWriter<Object> out = new DataFileWriter<>(new GenericDatumWriter<>())) {
        out.setCodec(codec).setMeta("codec.name", codec.toString()).create(schema, file.toFile());
        for (Object record : records) {
          out.append(record);
        }
      }
    };
  }

  static Content parquet(GenericData.Record record) {
    return parquet(record.getSchema(), List.of(record), false);
  }

  static Content parquet(Schema schema, List<?> records, boolean oldLists) {
    return file -> {
      Configuration conf = new Configuration(CONF);
      conf.setBoolean("parquet.avro.write-old-list-structure", oldLists);
      try (ParquetWriter<Object> out =
          AvroParquetWriter.builder(new LocalOutputFile(file))
              .withSchema(schema)
              .withDataModel(new GenericData())
              .withConf(conf)
              .build()) {
        for (Object record : records) {
          out.write(record);
        }
      }
    };
  }

  static Content orc(String type, WritableComparable<?> value) {
    OrcStruct struct = new OrcStruct(TypeDescription.fromString("struct<f:" + type + ">"));
    struct.setFieldValue(0, value);
    return orc(struct.getSchema(), List.of(struct));
  }

  static Content orc(TypeDescription schema, List<? extends Writable> records) {
    return file -> {
      OrcMapredRecordWriter<Writable> out =
          new OrcMapredRecordWriter<>(
              OrcFile.createWriter(
                  hadoopPath(file), OrcFile.writerOptions(CONF).setSchema(schema)));
      for (Writable record : records) {
        out.write(NullWritable.get(), record);
      }
      out.close(null);
    };
  }

  static Content sequence(Writable key, Writable value) {
    return sequence(key, value, SequenceFile.CompressionType.NONE);
  }

  static Content sequence(Writable key, Writable value, SequenceFile.CompressionType compression) {
    return file -> {
      try (SequenceFile.Writer out =
          SequenceFile.createWriter(
              CONF,
              SequenceFile.Writer.file(hadoopPath(file)),
              SequenceFile.Writer.keyClass(key.getClass()),
              SequenceFile.Writer.valueClass(value.getClass()),
              SequenceFile.Writer.compression(compression, new DefaultCodec()))) {
        out.append(key, value);
      }
    };
  }

  static Content avroSequence(Schema schema, Object value) {
    return file -> {
      try (SequenceFile.Writer out =
          AvroSequenceFile.createWriter(
              new AvroSequenceFile.Writer.Options()
                  .withFileSystem(FileSystem.getLocal(CONF))
                  .withConfiguration(new Configuration(CONF))
                  .withOutputPath(hadoopPath(file))
                  .withKeyClass(Text.class)
                  .withValueSchema(schema))) {
        out.append(new Text("york"), new AvroValue<>(value));
      }
    };
  }

  /** Returns a text file's content, in which each character is written as one byte. */
  static Content text(String raw) {
    return file -> Files.writeString(file, raw, ISO_8859_1);
  }

  private static org.apache.hadoop.fs.Path hadoopPath(Path file) {
    return new org.apache.hadoop.fs.Path(file.toUri());
  }
}
