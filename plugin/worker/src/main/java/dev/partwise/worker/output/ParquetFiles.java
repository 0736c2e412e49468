package dev.partwise.worker.output;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.partwise.protocol.FileFormat;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.parquet.column.page.PageReadStore;
import org.apache.parquet.example.data.Group;
import org.apache.parquet.example.data.simple.convert.GroupRecordConverter;
import org.apache.parquet.hadoop.ParquetFileReader;
import org.apache.parquet.hadoop.util.HadoopInputFile;
import org.apache.parquet.io.ColumnIOFactory;
import org.apache.parquet.io.RecordReader;
import org.apache.parquet.schema.LogicalTypeAnnotation;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.Type;
import org.jspecify.annotations.Nullable;

/** Reads a Parquet file one row group at a time, whichever object model wrote it. */
public final class ParquetFiles implements RecordFile {
  private static final long JULIAN_DAY_OF_1970 = 2_440_588;
  private static final String ENCRYPTED =
      "The Parquet file is encrypted, and Partwise has no keys to read it. Turn encryption off when the job runs on its sample";

  @Override
  public List<String> writeLines(Path file, Configuration conf, OutputStream out)
      throws IOException {
    RecordLine line = new RecordLine(out);
    try (InputStream in = Files.newInputStream(file)) {
      if (FileFormat.ENCRYPTED_PARQUET.equals(new String(in.readNBytes(4), ISO_8859_1))) {
        throw new IOException(ENCRYPTED);
      }
    }
    try (ParquetFileReader reader =
        ParquetFileReader.open(
            HadoopInputFile.fromPath(new org.apache.hadoop.fs.Path(file.toUri()), conf))) {
      MessageType schema = reader.getFooter().getFileMetaData().getSchema();
      for (int group = reader.getRowGroups().size(); group > 0; group--) {
        writeRowGroup(reader, schema, line);
      }
      return ParquetTypes.of(schema);
    } catch (RuntimeException e) {
      // The file's columns are encrypted. Match the exception by name, since Parquet 1.11 lacks its
      // class.
      if (e.getClass().getName().startsWith("org.apache.parquet.crypto.")) {
        throw new IOException(ENCRYPTED);
      }
      throw e;
    }
  }

  /**
   * Writes the lines of one row group. This is a separate method so that the group's pages can be
   * garbage collected before the next group is read.
   */
  private static void writeRowGroup(ParquetFileReader reader, MessageType schema, RecordLine line)
      throws IOException {
    PageReadStore pages = reader.readNextRowGroup();
    if (pages == null) {
      return;
    }
    RecordReader<Group> rows =
        new ColumnIOFactory()
            .getColumnIO(schema)
            .getRecordReader(pages, new GroupRecordConverter(schema));
    for (long row = 0; row < pages.getRowCount(); row++) {
      line.write(record(rows.read(), line));
    }
  }

  private static String record(Group group, RecordLine line) {
    Map<String, String> fields = new LinkedHashMap<>();
    for (Type field : group.getType().getFields()) {
      int position = fields.size();
      fields.put(field.getName(), line.in(field.getName(), () -> field(group, position, line)));
    }
    return Json.object(fields);
  }

  private static String field(Group group, int field, RecordLine line) {
    int count = group.getFieldRepetitionCount(field);
    if (group.getType().getType(field).isRepetition(Type.Repetition.REPEATED)) {
      return array(count, index -> value(group, field, index, line), line);
    }
    return count == 0 ? Json.NULL : value(group, field, 0, line);
  }

  private static String value(Group parent, int field, int index, RecordLine line) {
    Type type = parent.getType().getType(field);
    if (type.isPrimitive()) {
      return primitive(parent, field, index, type, line);
    }
    Group group = parent.getGroup(field, index);
    if (ParquetTypes.isList(type)) {
      return ParquetTypes.wrapsItems(group.getType())
          ? array(
              group.getFieldRepetitionCount(0),
              item -> field(group.getGroup(0, item), 0, line),
              line)
          : field(group, 0, line);
    }
    if (ParquetTypes.isMap(type)) {
      return Json.map(
          IntStream.range(0, group.getFieldRepetitionCount(0))
              .mapToObj(item -> group.getGroup(0, item))
              .map(
                  entry ->
                      line.entry(
                          () -> field(entry, 0, line),
                          () ->
                              entry.getType().getFieldCount() > 1
                                  ? field(entry, 1, line)
                                  : Json.NULL))
              .toList());
    }
    return record(group, line);
  }

  private static String array(int length, IntFunction<String> item, RecordLine line) {
    return Json.array(
        IntStream.range(0, length)
            .mapToObj(index -> line.in(index, () -> item.apply(index)))
            .toList());
  }

  private static String primitive(Group group, int field, int index, Type type, RecordLine line) {
    LogicalTypeAnnotation meaning = type.getLogicalTypeAnnotation();
    return switch (type.asPrimitiveType().getPrimitiveTypeName()) {
      case BOOLEAN -> Boolean.toString(group.getBoolean(field, index));
      case FLOAT -> Json.number(group.getFloat(field, index));
      case DOUBLE -> Json.number(group.getDouble(field, index));
      case INT32 ->
          whole(
              isUnsigned(meaning)
                  ? Integer.toUnsignedLong(group.getInteger(field, index))
                  : group.getInteger(field, index),
              meaning,
              line);
      case INT64 -> whole(group.getLong(field, index), meaning, line);
      case INT96 -> {
        ByteBuffer bytes =
            ByteBuffer.wrap(group.getInt96(field, index).getBytes()).order(ByteOrder.LITTLE_ENDIAN);
        yield Json.timestamp(
            Instant.EPOCH
                .plusNanos(bytes.getLong())
                .plus(bytes.getInt() - JULIAN_DAY_OF_1970, ChronoUnit.DAYS),
            true);
      }
      default -> binary(group.getBinary(field, index).getBytes(), meaning, line);
    };
  }

  private static boolean isUnsigned(@Nullable LogicalTypeAnnotation meaning) {
    return meaning instanceof LogicalTypeAnnotation.IntLogicalTypeAnnotation number
        && !number.isSigned();
  }

  private static String whole(
      long value, @Nullable LogicalTypeAnnotation meaning, RecordLine line) {
    if (meaning instanceof LogicalTypeAnnotation.DecimalLogicalTypeAnnotation decimal) {
      return Json.decimal(BigDecimal.valueOf(value, decimal.getScale()));
    }
    if (meaning instanceof LogicalTypeAnnotation.DateLogicalTypeAnnotation) {
      return Json.date(value);
    }
    if (meaning instanceof LogicalTypeAnnotation.TimeLogicalTypeAnnotation time) {
      return line.time(value, ChronoUnit.valueOf(time.getUnit().name()));
    }
    if (meaning instanceof LogicalTypeAnnotation.TimestampLogicalTypeAnnotation time) {
      return Json.timestamp(
          Instant.EPOCH.plus(value, ChronoUnit.valueOf(time.getUnit().name())),
          time.isAdjustedToUTC());
    }
    return isUnsigned(meaning) ? Long.toUnsignedString(value) : Long.toString(value);
  }

  private static String binary(
      byte[] bytes, @Nullable LogicalTypeAnnotation meaning, RecordLine line) {
    if (meaning instanceof LogicalTypeAnnotation.DecimalLogicalTypeAnnotation decimal) {
      return Json.decimal(new BigDecimal(new BigInteger(bytes), decimal.getScale()));
    }
    return switch (String.valueOf(meaning)) {
      case "STRING", "ENUM", "JSON" -> line.string(bytes);
      case "UUID" ->
          Json.string(
              new UUID(
                      ByteBuffer.wrap(bytes).getLong(0), ByteBuffer.wrap(bytes).getLong(Long.BYTES))
                  .toString());
      default -> Json.bytes(bytes);
    };
  }
}
