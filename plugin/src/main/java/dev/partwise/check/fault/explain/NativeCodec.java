package dev.partwise.check.fault.explain;

import java.util.Optional;
import java.util.regex.Pattern;

/** The chosen compression lives in Hadoop's native library, which Maven's jars do not bring. */
final class NativeCodec implements Analyzer {
  private static final Pattern ERROR =
      Pattern.compile(
          "NativeCodeLoader\\.buildSupports(Snappy|Zstd)|native \\w+ library not available");

  @Override
  public Optional<String> explain(String error) {
    return ERROR.matcher(error).find()
        ? Optional.of(
            "This Hadoop has that codec only in its native library. Use gzip or bzip2 for this run,"
                + " or name an installed one: -DargLine=-Djava.library.path=$HADOOP_HOME/lib/native.")
        : Optional.empty();
  }
}
