package dev.partwise.worker.output;

import static dev.partwise.worker.output.RecordWriters.avro;
import static dev.partwise.worker.output.RecordWriters.orc;
import static dev.partwise.worker.output.RecordWriters.record;
import static dev.partwise.worker.output.RecordWriters.sequence;
import static dev.partwise.worker.output.RecordWriters.text;

import dev.partwise.protocol.HiddenValues;
import dev.partwise.worker.output.RecordWriters.Content;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.apache.avro.generic.GenericData;
import org.apache.avro.util.Utf8;
import org.apache.hadoop.hive.serde2.io.DateWritable;
import org.apache.hadoop.io.DoubleWritable;
import org.apache.hadoop.io.FloatWritable;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.MapWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.apache.orc.TypeDescription;
import org.apache.orc.mapred.OrcMap;
import org.apache.orc.mapred.OrcUnion;

/**
 * Two outputs that differ although their records print the same.
 *
 * @param shown the text that the finding must contain
 */
record OutputPair(String name, Content first, Content second, String shown) {
  private static final String OPENED =
      "{'type':'record','name':'Opened','fields':[{'name':'id','type':'int'}]}";
  private static final String DATE = "{'type':'int','logicalType':'date'}";
  private static final String TIME = "{'type':'int','logicalType':'time-millis'}";
  private static final String JAVA_STRING = "{'type':'string','avro.java.string':'String'}";
  private static final byte[] UMLAUT_U = {0x4D, (byte) 0xFC, 0x6C};
  private static final byte[] UMLAUT_O = {0x4D, (byte) 0xF6, 0x6C};

  static List<OutputPair> all() {
    List<OutputPair> pairs = new ArrayList<>();
    pairs.addAll(bySchema("avro", RecordWriters::avro, "R.f: int", "R.f: float", "R.f: string"));
    pairs.addAll(
        bySchema("parquet", RecordWriters::parquet, "f: int32", "f: float", "f: binary as STRING"));
    pairs.addAll(inOrc());
    pairs.addAll(inSequenceFiles());
    pairs.addAll(
        List.of(
            new OutputPair("avro-union", avro(event(0)), avro(event(1)), "f.branch=Closed"),
            new OutputPair(
                "avro-java-string",
                avro(record(JAVA_STRING, new Utf8(UMLAUT_U))),
                avro(record(JAVA_STRING, new Utf8(UMLAUT_O))),
                "f.bytes=xF6"),
            new OutputPair("crlf", text("a\r\nb\r\n"), text("a\nb\n"), "- CRLF line ends"),
            new OutputPair(
                "bom", text("\u00EF\u00BB\u00BFa\n"), text("a\n"), "- a byte order mark"),
            new OutputPair("open-end", text("a"), text("a\n"), "- no line break at the end")));
    return pairs;
  }

  private static List<OutputPair> bySchema(
      String format, Function<GenericData.Record, Content> writer, String... types) {
    return List.of(
        new OutputPair(
            format + "-long",
            writer.apply(record("'long'", 7L)),
            writer.apply(record("'int'", 7)),
            "+ " + types[0]),
        new OutputPair(
            format + "-double",
            writer.apply(record("'double'", 1.5)),
            writer.apply(record("'float'", 1.5f)),
            "+ " + types[1]),
        new OutputPair(
            format + "-date",
            writer.apply(record(DATE, 1)),
            writer.apply(record("'string'", "1970-01-02")),
            "+ " + types[2]),
        new OutputPair(
            format + "-bytes",
            writer.apply(record("'string'", new Utf8(UMLAUT_U))),
            writer.apply(record("'string'", new Utf8(UMLAUT_O))),
            "f.bytes=xF6"),
        new OutputPair(
            format + "-time",
            writer.apply(record(TIME, 1_000)),
            writer.apply(record(TIME, 86_401_000)),
            "f.plus=P1D"));
  }

  private static List<OutputPair> inOrc() {
    return List.of(
        new OutputPair(
            "orc-long",
            orc("bigint", new LongWritable(7)),
            orc("int", new IntWritable(7)),
            "+ f: int"),
        new OutputPair(
            "orc-double",
            orc("double", new DoubleWritable(1.5)),
            orc("float", new FloatWritable(1.5f)),
            "+ f: float"),
        new OutputPair(
            "orc-date",
            orc("date", new DateWritable(1)),
            orc("string", new Text("1970-01-02")),
            "+ f: string"),
        new OutputPair(
            "orc-bytes",
            orc("string", new Text(UMLAUT_U)),
            orc("string", new Text(UMLAUT_O)),
            "f.bytes=xF6"),
        new OutputPair("orc-map-key", keyedBy(UMLAUT_U), keyedBy(UMLAUT_O), "xF6"),
        new OutputPair("orc-union", tagged(0), tagged(1), "f.branch=tag1"));
  }

  private static List<OutputPair> inSequenceFiles() {
    Text york = new Text("york");
    return List.of(
        new OutputPair(
            "sequence-class",
            sequence(york, new IntWritable(7)),
            sequence(york, new Text("7")),
            "+ value: org.apache.hadoop.io.Text"),
        new OutputPair(
            "sequence-left-out",
            sequence(york, TestWritables.Sale.of("york", 1999)),
            sequence(york, TestWritables.Sale.of("york", 0)),
            "value.cents=1999"),
        new OutputPair(
            "sequence-rounded",
            sequence(york, TestWritables.Rounded.of(1999)),
            sequence(york, TestWritables.Rounded.of(1900)),
            "~value.cents=1900"),
        new OutputPair(
            "sequence-tab",
            sequence(new Text("a"), new Text("x\ty")),
            sequence(new Text("a\tx"), new Text("y")),
            "key.has=\"\\t\""),
        new OutputPair(
            "sequence-backslash",
            sequence(york, new Text("a\\nb")),
            sequence(york, new Text("a\nb")),
            "value.has=\"\\\\n\""),
        new OutputPair(
            "sequence-map",
            sequence(york, mapOf(new IntWritable(1))),
            sequence(york, mapOf(new Text("1"))),
            "IntWritable(1)"),
        new OutputPair(
            "sequence-mark",
            sequence(york, new Text("a" + HiddenValues.MARK + "b")),
            sequence(york, new Text("a" + HiddenValues.MARK + "c")),
            "#| c"));
  }

  static GenericData.Record event(int branch) {
    GenericData.Record record =
        record("[" + OPENED + "," + OPENED.replace("Opened", "Closed") + "]", null);
    GenericData.Record event =
        new GenericData.Record(record.getSchema().getField("f").schema().getTypes().get(branch));
    event.put(0, 7);
    record.put(0, event);
    return record;
  }

  private static Content tagged(int tag) {
    OrcUnion union = new OrcUnion(TypeDescription.fromString("uniontype<int,int>"));
    union.set(tag, new IntWritable(7));
    return orc("uniontype<int,int>", union);
  }

  private static Content keyedBy(byte[] key) {
    OrcMap<Text, IntWritable> map = new OrcMap<>(TypeDescription.fromString("map<string,int>"));
    map.put(new Text(key), new IntWritable(7));
    return orc("map<string,int>", map);
  }

  private static MapWritable mapOf(Writable value) {
    MapWritable map = new MapWritable();
    map.put(new Text("a"), value);
    return map;
  }

  @Override
  public String toString() {
    return name;
  }
}
