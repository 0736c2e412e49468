package dev.partwise.it;

import dev.partwise.it.harness.Build;
import java.util.List;
import java.util.stream.Stream;

/** A faulty job, its only finding, and words that its report must contain. */
record FaultyJob(String id, boolean fails, String finding, List<String> words) {
  /** Returns the faulty jobs of the project {@code faults}. */
  static List<FaultyJob> all() {
    return List.of(
        fails("mapper-throws", "job-failed", "NumberFormat", "MapperThrows.java:", "words.txt"),
        fails("no-committer", "job-failed", "no committer today"),
        fails("undeclared-type", "job-failed", "job.setMapOutputKeyClass(Text.class)"),
        fails("inner-mapper", "job-failed", "Make the nested class static"),
        fails("string-key", "job-failed", "WritableComparable, which java.lang.String is not"),
        fails("integer-value", "job-failed", "value must be a Writable"),
        fails("text-offset", "job-failed", "Mapper<LongWritable, Text"),
        fails(
            "reducer-as-combiner",
            "job-failed",
            "A combiner must write the same types as the mapper"),
        fails("colon-name", "job-failed", "cannot use a colon in a file name"),
        fails("driver-throws", "driver-failed", "ArrayIndexOutOfBounds", "DriverThrows.java:"),
        fails("inverted-status", "driver-failed", "status 1 although no job failed"),
        fails("prints-usage", "no-job", "usage: PrintsUsage"),
        fails("endless-loop", "timeout", "after 2 s", "EndlessLoop.java:"),
        fails("too-few-reducers", "illegal-partition", "returned 2", "\"cherry\"", "2 reducers"),
        fails("negative-hash", "illegal-partition", "returned -", "floorMod"),
        fails("outputs-not-closed", "unclosed-file", "output/apple-r-00000", "MultipleOutputs"),
        fails("writer-not-closed", "unclosed-file", "00001.txt, by reduce 1", "RecordWriter"),
        fails("fixed-name", "overwritten-file", "output/words.txt, by reduce 0 and reduce 1"),
        fails("fixed-path", "overwritten-file", "output/words.txt, by reduce 0 and reduce 1"),
        fails("never-commits", "uncommitted", "still contains _temporary", "no _SUCCESS"),
        fails("wide-separator", "separator-truncated", "\"，\"", "0x0C"),
        warns("long-separator", "separator-truncated", "\"::\""),
        warns("one-reducer", "partitioner-unused", "Partitioned$ByInitial", "1 reducer"),
        warns("text-equals-string", "one-partition", "partition 1", "banana"),
        warns("not-lazy", "empty-parts", "part-r-00000", "LazyOutputFormat"),
        warns("underscore-name", "hidden-output", "_apple-r-00000"),
        warns(
            "absolute-name",
            "outside-committer",
            "output/apple-r-00000, by reduce 0",
            "baseOutputPath"),
        warns("own-place", "outside-committer", "00001.txt, by reduce 1", "getWorkOutputPath"));
  }

  /** Returns the faulty jobs of the project {@code records}. */
  static List<FaultyJob> inRecords() {
    return Stream.concat(onTheNewApi().stream(), onTheOldApi().stream()).toList();
  }

  private static List<FaultyJob> onTheNewApi() {
    return List.of(
        fails(
            "swapped",
            "writable-mismatch",
            "$Swapped",
            "count and sum changed",
            "{count=1, sum=5}",
            "{count=5, sum=1}"),
        fails("short-read", "writable-mismatch", "reads only 8 of the 12 bytes"),
        fails("long-read", "writable-mismatch", "fails on the 8 bytes", "EOFException"),
        fails("never-cleared", "writable-mismatch", "amounts", "clear each collection"),
        warns("field-lost", "field-lost", "The field sum", "Total$Adder reads it"),
        fails("address", "no-to-string", "Total$Plain@", "{count=1, sum="),
        fails("address-in-text", "no-to-string", "total: com.acme"),
        fails("null-field", "job-failed", "$NullNote.write(this={note=null, "),
        fails("long-utf", "job-failed", "Text.writeString"),
        fails("iterator", "not-overridden", "reduce(Text, Iterator, Context)", "Iterable", "a→1"),
        fails("set-up", "not-overridden", "$SetUp.setUp(Context)"),
        fails("mapper", "not-overridden", "mapper(Object, Text, Context)"),
        fails("typed-compare", "not-overridden", "compare(Sale, Sale)"),
        fails("twice", "values-read-twice", "\"a\"", "AboveTheMean.reduce(Loops.java:"),
        fails("streams", "values-read-twice", "WordCount.sum"),
        warns("early-exit", "values-read-twice"),
        fails("overflow", "broken-order", "$Subtracts.compare", "amount=-2000000000"),
        warns("never-equal", "keys-never-equal", "$NeverZero.compare"),
        warns("amount-first", "group-split", "$ByName", "Sort by the grouping fields first"),
        warns("default-partitioner", "group-split", "reduce 1", "Set a partitioner"),
        fails("no-super", "job-failed", "super(MyKey.class, true)", "$NoSuper"),
        fails("categories", "combiner-changes-key", "veg", "out of order"),
        fails("swapped-keys", "combiner-changes-key", "$Swaps", "out of order"),
        fails("other-reducer", "combiner-changes-key", "belongs to another reducer"),
        warns(
            "late",
            "setting-lost",
            "factor",
            "Settings.change",
            "Scaled.setup",
            "job.getConfiguration()"),
        warns("late-separator", "setting-lost", "asked for by Hadoop"),
        warns("new-configuration", "setting-lost", "new Configuration() does not"),
        warns("ignored-option", "setting-lost", "getConf()"),
        fails("chain", "wrong-input-format", "step/part-r-00000", "SequenceFileInputFormat"),
        warns("commas", "no-records", "read 4 records", "the mapper wrote none", "a→1"),
        warns("filter", "no-records", "the reducer wrote none"),
        warns("skipped", "input-skipped", "input/_march.txt"),
        fails("subfolder", "driver-failed", "setInputDirRecursive"),
        warns("slash-t", "one-partition", "the key \"other\"", "a→5"),
        warns("sampler", "one-partition", "InputSampler samples"),
        warns("waits", "no-progress", "400 ms", "Waits.setup"),
        fails("array", "job-failed", "extends ArrayWritable"),
        fails("tagged-split", "job-failed", "MultipleInputs wraps"),
        fails("cache-link", "driver-failed", "new URI(path + \"#lookup\")"),
        fails("cache-missing", "driver-failed", "named rates.txt in", "/ref/rates.txt</from>"),
        fails("counters", "job-failed", "\"by amount\" grew", "<properties>"),
        fails("sequence-class", "job-failed", "setOutputValueClass(IntWritable.class)"),
        fails("other-api", "driver-failed", "Import org.apache.hadoop.mapreduce"),
        fails("undefined-name", "job-failed", "addNamedOutput(job, \"sums\""),
        fails("underscore", "driver-failed", "\"big_sums\"", "letters and digits only"));
  }

  private static List<FaultyJob> onTheOldApi() {
    return List.of(
        fails("old-twice", "values-read-twice", "Twice.reduce", "Joins.reduce"),
        fails("old-setup", "not-overridden", "configure(JobConf conf)"),
        fails("old-combiner", "combiner-changes-key", "$Renames"),
        fails("old-address", "no-to-string", "Total$Plain@"),
        fails("old-sequence-file", "wrong-input-format", "KeyValueTextInputFormat"),
        fails(
            "old-sampler",
            "driver-failed",
            "ignores the input format of a JobConf",
            "mapred.KeyValueTextInputFormat"),
        fails("old-subfolder", "driver-failed", "input.dir.recursive"));
  }

  private static FaultyJob fails(String id, String finding, String... words) {
    return new FaultyJob(id, true, finding, List.of(words));
  }

  private static FaultyJob warns(String id, String finding, String... words) {
    return new FaultyJob(id, false, finding, List.of(words));
  }

  void expectIn(Build build) {
    if (fails) {
      build.job(id).expectFailure(finding, words.toArray(String[]::new));
    } else {
      build.job(id).expectWarning(finding, words.toArray(String[]::new));
    }
  }

  @Override
  public String toString() {
    return id + " is " + finding;
  }
}
