package dev.partwise.check.failure.advice;

import dev.partwise.protocol.HdfsPaths;
import java.util.Optional;
import java.util.regex.Pattern;

/** Explains the error when the driver uses a feature of HDFS that local mode cannot imitate. */
public final class RealHdfsNeeded implements Analyzer {
  private static final Pattern ERROR =
      Pattern.compile(
          "(LocalFileSystem|HdfsStandIn) cannot be cast to (class )?org\\.apache\\.hadoop\\.hdfs\\.|HdfsStandIn doesn't support|Not implemented by the HdfsStandIn"
              + "|is not an HDFS (URI|file system)|(UnknownHost|Local mode does not go to).*"
              + Pattern.quote(HdfsPaths.HOST));

  public static boolean isShownBy(String error) {
    return ERROR.matcher(error).find();
  }

  @Override
  public Optional<String> explain(String error) {
    return Optional.of(
            "Local mode only imitates HDFS with local files, and does not support this call. Run the job with -Dhadoop.mode=minicluster.")
        .filter(any -> isShownBy(error));
  }
}
