package dev.partwise.maven.mojo;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.partwise.protocol.wording.Secrets;
import dev.partwise.report.Console;
import java.nio.charset.Charset;
import org.apache.maven.plugin.logging.Log;

/** Prints to Maven's log, and hides secrets in every line. */
record MavenConsole(Log log, Secrets secrets) implements Console {
  /** Returns whether both the terminal and standard output are known to use UTF-8. */
  static boolean showsUnicode() {
    String stream = System.getProperty("stdout.encoding", Charset.defaultCharset().name());
    return stream.equals(UTF_8.name())
        && UTF_8.name().equals(System.getProperty("native.encoding"));
  }

  @Override
  public void info(String line) {
    log.info(secrets.hideIn(line));
  }

  @Override
  public void warn(String line) {
    log.warn(secrets.hideIn(line));
  }

  @Override
  public void error(String line) {
    log.error(secrets.hideIn(line));
  }
}
