package dev.partwise.it;

import dev.partwise.it.harness.Build;
import java.util.List;

/** A job of the project {@code faults}, its only finding, and words that the report must hold. */
record FaultyJob(String id, boolean fails, String finding, List<String> words) {
  static List<FaultyJob> all() {
    return List.of(
        fails("mapper-throws", "job-failed", "NumberFormat", "MapperThrows.java:", "words.txt"),
        fails("no-committer", "job-failed", "no committer today"),
        fails("undeclared-type", "job-failed", "job.setMapOutputKeyClass(Text.class)"),
        fails("inner-mapper", "job-failed", "Make the nested class static"),
        fails("string-key", "job-failed", "WritableComparable, which java.lang.String is not"),
        fails("integer-value", "job-failed", "value must be a Writable"),
        fails("text-offset", "job-failed", "Mapper<LongWritable, Text"),
        fails("reducer-as-combiner", "job-failed", "A combiner must write what the mapper"),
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
        fails("never-commits", "uncommitted", "still holds _temporary", "no _SUCCESS"),
        fails("wide-separator", "separator-truncated", "\"，\"", "0x0C"),
        warns("long-separator", "separator-truncated", "\"::\""),
        warns("one-reducer", "partitioner-unused", "Partitioned$ByInitial", "1 reducer"),
        warns("text-equals-string", "one-partition", "partition 1", "banana"),
        warns("not-lazy", "empty-parts", "part-r-00000", "LazyOutputFormat"),
        warns("underscore-name", "hidden-output", "_apple-r-00000"),
        warns("absolute-name", "outside-committer", "output/apple-r-00000, by reduce 0"));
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
