package dev.partwise.check.fault.explain;

import java.util.Optional;
import java.util.regex.Pattern;

/** Hadoop asks the JDK for the current user in a way that newer JDKs have removed. */
final class HadoopTooOldForJdk implements Analyzer {
  private static final Pattern ERROR =
      Pattern.compile("getSubject is (not supported|supported only if)");

  @Override
  public Optional<String> explain(String error) {
    return ERROR.matcher(error).find()
        ? Optional.of(
            "This Hadoop is too old for this JDK: on JDK 25, Hadoop 3.3.6 and older fail, while"
                + " 3.4.3 and 3.5.0 work. Raise the version of hadoop-client, or run the jobs on"
                + " JDK 17, through JAVA_HOME or a toolchain.")
        : Optional.empty();
  }
}
