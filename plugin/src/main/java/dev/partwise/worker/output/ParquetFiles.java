package dev.partwise.worker.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.parquet.column.page.PageReadStore;
import org.apache.parquet.example.data.Group;
import org.apache.parquet.example.data.simple.convert.GroupRecordConverter;
import org.apache.parquet.hadoop.ParquetFileReader;
import org.apache.parquet.hadoop.util.HadoopInputFile;
import org.apache.parquet.io.ColumnIOFactory;
import org.apache.parquet.io.RecordReader;
import org.apache.parquet.schema.GroupType;
import org.apache.parquet.schema.LogicalTypeAnnotation;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.Type;
import org.jspecify.annotations.Nullable;

/** Reads a Parquet file one row group at a time, whichever object model wrote it. */
final class ParquetFiles implements RecordFile {
  private static final long JULIAN_DAY_OF_1970 = 2_440_588;

  @Override
  public void writeLines(Path file, Configuration conf, OutputStream out) throws IOException {
    try (ParquetFileReader reader =
        ParquetFileReader.open(
            HadoopInputFile.fromPath(new org.apache.hadoop.fs.Path(file.toUri()), conf))) {
      MessageType schema = reader.getFooter().getFileMetaData().getSchema();
      while (writeRowGroup(reader, schema, out)) {
        out.flush();
      }
    }
  }

  /** A method of its own, so that one group's pages are let go before the next are read. */
  private static boolean writeRowGroup(
      ParquetFileReader reader, MessageType schema, OutputStream out) throws IOException {
    PageReadStore pages = reader.readNextRowGroup();
    if (pages == null) {
      return false;
    }
    RecordReader<Group> rows =
        new ColumnIOFactory()
            .getColumnIO(schema)
            .getRecordReader(pages, new GroupRecordConverter(schema));
    for (long row = 0; row < pages.getRowCount(); row++) {
      Json.writeLine(record(rows.read()), out);
    }
    return true;
  }

  private static String record(Group group) {
    Map<String, String> fields = new LinkedHashMap<>();
    for (int field = 0; field < group.getType().getFieldCount(); field++) {
      fields.put(group.getType().getFieldName(field), field(group, field));
    }
    return Json.object(fields);
  }

  private static String field(Group group, int field) {
    int count = group.getFieldRepetitionCount(field);
    if (group.getType().getType(field).isRepetition(Type.Repetition.REPEATED)) {
      return Json.array(
          IntStream.range(0, count).mapToObj(index -> value(group, field, index)).toList());
    }
    return count == 0 ? Json.NULL : value(group, field, 0);
  }

  private static String value(Group parent, int field, int index) {
    Type type = parent.getType().getType(field);
    if (type.isPrimitive()) {
      return primitive(parent, field, index, type);
    }
    Group group = parent.getGroup(field, index);
    LogicalTypeAnnotation meaning = type.getLogicalTypeAnnotation();
    if (meaning instanceof LogicalTypeAnnotation.ListLogicalTypeAnnotation) {
      return wrapsItems(group.getType())
          ? Json.array(entries(group).map(item -> field(item, 0)).toList())
          : field(group, 0);
    }
    if (meaning instanceof LogicalTypeAnnotation.MapLogicalTypeAnnotation
        || meaning instanceof LogicalTypeAnnotation.MapKeyValueTypeAnnotation) {
      return Json.map(
          entries(group)
              .map(
                  entry ->
                      Map.entry(
                          field(entry, 0),
                          entry.getType().getFieldCount() > 1 ? field(entry, 1) : Json.NULL))
              .toList());
    }
    return record(group);
  }

  private static Stream<Group> entries(Group group) {
    return IntStream.range(0, group.getFieldRepetitionCount(0))
        .mapToObj(index -> group.getGroup(0, index));
  }

  /**
   * Older writers repeat the item itself, which the format's specification tells by these signs.
   */
  private static boolean wrapsItems(GroupType list) {
    Type repeated = list.getType(0);
    return !repeated.isPrimitive()
        && repeated.asGroupType().getFieldCount() == 1
        && !repeated.getName().equals("array")
        && !repeated.getName().equals(list.getName() + "_tuple");
  }

  private static String primitive(Group group, int field, int index, Type type) {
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
              meaning);
      case INT64 -> whole(group.getLong(field, index), meaning);
      case INT96 -> {
        ByteBuffer bytes =
            ByteBuffer.wrap(group.getInt96(field, index).getBytes()).order(ByteOrder.LITTLE_ENDIAN);
        yield Json.timestamp(
            Instant.EPOCH
                .plusNanos(bytes.getLong())
                .plus(bytes.getInt() - JULIAN_DAY_OF_1970, ChronoUnit.DAYS),
            true);
      }
      default -> binary(group.getBinary(field, index).getBytes(), meaning);
    };
  }

  private static boolean isUnsigned(@Nullable LogicalTypeAnnotation meaning) {
    return meaning instanceof LogicalTypeAnnotation.IntLogicalTypeAnnotation number
        && !number.isSigned();
  }

  private static String whole(long value, @Nullable LogicalTypeAnnotation meaning) {
    if (meaning instanceof LogicalTypeAnnotation.DecimalLogicalTypeAnnotation decimal) {
      return Json.decimal(BigDecimal.valueOf(value, decimal.getScale()));
    }
    if (meaning instanceof LogicalTypeAnnotation.DateLogicalTypeAnnotation) {
      return Json.date(value);
    }
    if (meaning instanceof LogicalTypeAnnotation.TimeLogicalTypeAnnotation time) {
      return Json.time(value, ChronoUnit.valueOf(time.getUnit().name()));
    }
    if (meaning instanceof LogicalTypeAnnotation.TimestampLogicalTypeAnnotation time) {
      return Json.timestamp(
          Instant.EPOCH.plus(value, ChronoUnit.valueOf(time.getUnit().name())),
          time.isAdjustedToUTC());
    }
    return isUnsigned(meaning) ? Long.toUnsignedString(value) : Long.toString(value);
  }

  private static String binary(byte[] bytes, @Nullable LogicalTypeAnnotation meaning) {
    if (meaning instanceof LogicalTypeAnnotation.DecimalLogicalTypeAnnotation decimal) {
      return Json.decimal(new BigDecimal(new BigInteger(bytes), decimal.getScale()));
    }
    return switch (String.valueOf(meaning)) {
      case "STRING", "ENUM", "JSON" -> Json.string(new String(bytes, UTF_8));
      case "UUID" ->
          Json.string(
              new UUID(
                      ByteBuffer.wrap(bytes).getLong(0), ByteBuffer.wrap(bytes).getLong(Long.BYTES))
                  .toString());
      default -> Json.bytes(bytes);
    };
  }
}
