package dev.partwise.worker.output;

import java.io.IOException;
import java.io.OutputStream;
import java.math.RoundingMode;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.ql.exec.vector.BytesColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.ColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.DecimalColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.DoubleColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.ListColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.LongColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.MapColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.StructColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.TimestampColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.UnionColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedRowBatch;
import org.apache.orc.OrcFile;
import org.apache.orc.Reader;
import org.apache.orc.RecordReader;
import org.apache.orc.TypeDescription;

/** Reads an ORC file one batch of rows at a time. */
public final class OrcFiles implements RecordFile {
  @Override
  public List<String> writeLines(Path file, Configuration conf, OutputStream out)
      throws IOException {
    RecordLine line = new RecordLine(out);
    OrcFile.ReaderOptions options =
        OrcFile.readerOptions(conf).useUTCTimestamp(true).convertToProlepticGregorian(true);
    try (Reader reader =
            OrcFile.createReader(new org.apache.hadoop.fs.Path(file.toUri()), options);
        RecordReader rows = reader.rows()) {
      TypeDescription schema = reader.getSchema();
      VectorizedRowBatch batch = schema.createRowBatch();
      boolean isRecord = schema.getCategory() == TypeDescription.Category.STRUCT;
      while (rows.nextBatch(batch)) {
        for (int row = 0; row < batch.size; row++) {
          line.write(
              isRecord
                  ? record(batch.cols, row, schema, line)
                  : json(batch.cols[0], row, schema, line));
        }
      }
      return isRecord
          ? IntStream.range(0, batch.cols.length)
              .mapToObj(
                  field ->
                      schema.getFieldNames().get(field) + ": " + schema.getChildren().get(field))
              .toList()
          : List.of("record: " + schema);
    }
  }

  private static String record(
      ColumnVector[] columns, int row, TypeDescription type, RecordLine line) {
    Map<String, String> fields = new LinkedHashMap<>();
    for (int field = 0; field < columns.length; field++) {
      String name = type.getFieldNames().get(field);
      fields.put(name, part(name, columns[field], row, type.getChildren().get(field), line));
    }
    return Json.object(fields);
  }

  private static String part(
      Object name, ColumnVector column, int row, TypeDescription type, RecordLine line) {
    return line.in(name, () -> json(column, row, type, line));
  }

  private static String json(
      ColumnVector column, int position, TypeDescription type, RecordLine line) {
    int row = column.isRepeating ? 0 : position;
    if (!column.noNulls && column.isNull[row]) {
      return Json.NULL;
    }
    return switch (type.getCategory()) {
      case BOOLEAN -> Boolean.toString(((LongColumnVector) column).vector[row] != 0);
      case BYTE, SHORT, INT, LONG -> Long.toString(((LongColumnVector) column).vector[row]);
      case FLOAT -> Json.number((float) ((DoubleColumnVector) column).vector[row]);
      case DOUBLE -> Json.number(((DoubleColumnVector) column).vector[row]);
      case DECIMAL ->
          Json.decimal(
              ((DecimalColumnVector) column)
                  .vector[row]
                  .getHiveDecimal()
                  .bigDecimalValue()
                  .setScale(type.getScale(), RoundingMode.HALF_UP));
      case STRING, CHAR, VARCHAR -> line.string(bytes((BytesColumnVector) column, row));
      case DATE -> Json.date(((LongColumnVector) column).vector[row]);
      case TIMESTAMP, TIMESTAMP_INSTANT -> {
        TimestampColumnVector times = (TimestampColumnVector) column;
        yield Json.timestamp(
            Instant.ofEpochSecond(Math.floorDiv(times.time[row], 1_000), times.nanos[row]),
            type.getCategory() != TypeDescription.Category.TIMESTAMP);
      }
      case STRUCT -> record(((StructColumnVector) column).fields, position, type, line);
      case UNION -> {
        UnionColumnVector union = (UnionColumnVector) column;
        int tag = union.tags[row];
        line.hide("branch", "tag" + tag);
        yield json(union.fields[tag], position, type.getChildren().get(tag), line);
      }
      case LIST -> {
        ListColumnVector list = (ListColumnVector) column;
        yield Json.array(
            items(list.offsets[row], list.lengths[row])
                .mapToObj(
                    item ->
                        part(
                            item - list.offsets[row],
                            list.child,
                            item,
                            type.getChildren().get(0),
                            line))
                .toList());
      }
      case MAP -> {
        MapColumnVector map = (MapColumnVector) column;
        yield Json.map(
            items(map.offsets[row], map.lengths[row])
                .mapToObj(
                    item ->
                        line.entry(
                            () -> json(map.keys, item, type.getChildren().get(0), line),
                            () -> json(map.values, item, type.getChildren().get(1), line)))
                .toList());
      }
      default -> Json.bytes(bytes((BytesColumnVector) column, row));
    };
  }

  private static IntStream items(long offset, long length) {
    return IntStream.range((int) offset, (int) (offset + length));
  }

  private static byte[] bytes(BytesColumnVector column, int row) {
    return column.length[row] == 0
        ? new byte[0]
        : Arrays.copyOfRange(
            column.vector[row], column.start[row], column.start[row] + column.length[row]);
  }
}
