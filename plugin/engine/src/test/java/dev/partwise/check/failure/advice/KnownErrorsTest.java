package dev.partwise.check.failure.advice;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class KnownErrorsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          UnsupportedOperationException: getSubject is not supported | 3.4.3
          java.lang.OutOfMemoryError: Java heap space | -DargLine=-Xmx
          java.io.IOException: Cannot initialize Cluster. Please check | hadoop-client
          java.lang.NoClassDefFoundError: org/apache/hadoop/mapred/LocalJobRunner | hadoop-client
          Type mismatch in key from map: expected a.LongWritable, received a.Text | setMapOutputKeyClass(Text.class)
          Type mismatch in value from map: expected a.Text, received a.B$C | setMapOutputValueClass(B.C.class)
          Type mismatch in key from map: expected a.Text, received a.LongWritable | @Override
          wrong value class: class a.Text is not class a.IntWritable | value of the class IntWritable
          class org.apache.hadoop.io.LongWritable cannot be cast to class org.apache.hadoop.io.Text | Mapper<LongWritable
          Initialization of all the collectors failed. ClassCastException: interface a.Text | a.Text is not
          Initialization of all the collectors failed. "this.valSerializer" is null | must be a Writable
          java.lang.NoSuchMethodException: a.B$C.<init>() | nested class static
          java.lang.NoSuchMethodException: a.B.<init>() | a.B. Add one
          UnsatisfiedLinkError: boolean a.NativeCodeLoader.buildSupportsSnappy() | java.library.path
          RuntimeException: native lz4 library not available | java.library.path
          SequenceFile doesn't work with GzipCodec without native-hadoop code! | DefaultCodec
          InvalidPathException: Malformed input or input contains unmappable characters: caf? | LC_ALL=C.UTF-8
          Checksum error: input/a.txt at 0 | .a.txt.crc
          Checksum error: file:/my data/a b.txt at 0 exp: 1 got: 2 | .a b.txt.crc
          URISyntaxException: Relative path in absolute URI: 12:30-r-00000 | "12:30-r-00000"
          URISyntaxException: Relative path in absolute URI: e:%5Cin%5Ca.txt | e:\\in\\a.txt is a Windows
          URISyntaxException: Relative path in absolute URI: .12:30.crc | "12:30"
          """)
  void aKnownErrorGetsItsCure(String error, String cure) {
    assertThat(KnownErrors.of(error).orElseThrow()).contains(cure);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "java.lang.NumberFormatException: For input string: \"x\"",
        "java.lang.OutOfMemoryError: unable to create native thread",
        "wrong value class: a.Text is not class a.IntWritable",
        "java.lang.ClassCastException: class a.B",
        "java.lang.NoSuchMethodException: a.B.<init>(int)",
        "Checksum error: hdfs://nn/a.txt at 0",
        ""
      })
  void anyOtherErrorGetsNoGuess(String error) {
    assertThat(KnownErrors.of(error)).isEmpty();
  }
}
