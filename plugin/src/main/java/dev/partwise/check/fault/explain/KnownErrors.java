package dev.partwise.check.fault.explain;

import java.util.List;
import java.util.Optional;

/** Looks for a well-known cause in the text of an error. */
public final class KnownErrors {
  private static final List<Analyzer> ANALYZERS =
      List.of(
          new HadoopTooOldForJdk(),
          new OutOfMemory(),
          new NoJobRunner(),
          new MapOutputType(),
          new CombinerOutputType(),
          new OffsetKey(),
          new NotWritable(),
          new NoDefaultConstructor(),
          new NativeCodec(),
          new GzipSequenceFile(),
          new AsciiLocale(),
          new StaleChecksum(),
          new WindowsPath(),
          new ColonInName());

  private KnownErrors() {}

  public static Optional<String> of(String error) {
    return ANALYZERS.stream().flatMap(analyzer -> analyzer.explain(error).stream()).findFirst();
  }

  public static Optional<String> of(List<String> lines) {
    return of(String.join("\n", lines));
  }
}
