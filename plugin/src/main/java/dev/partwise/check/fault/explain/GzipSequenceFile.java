package dev.partwise.check.fault.explain;

import java.util.Optional;

/** Older versions of Hadoop compress a SequenceFile with gzip only through their native library. */
final class GzipSequenceFile implements Analyzer {

  @Override
  public Optional<String> explain(String error) {
    return error.contains("SequenceFile doesn't work with GzipCodec without native-hadoop")
        ? Optional.of(
            "Hadoop 3.3.6 and older need their native library to put gzip in a SequenceFile. Use"
                + " DefaultCodec, which is the same compression, or Hadoop 3.4, or name an installed"
                + " library: -DargLine=-Djava.library.path=$HADOOP_HOME/lib/native.")
        : Optional.empty();
  }
}
