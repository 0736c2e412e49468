package dev.partwise.protocol.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a JDK's files say about it. */
public final class Jdk {
  private static final Pattern VERSION = Pattern.compile("JAVA_VERSION=\"(?:1\\.)?(\\d+)");

  /** Only builds of this version and older ones lack the file that names the version. */
  private static final int LAST_WITHOUT_FILE = 8;

  private Jdk() {}

  /** Returns a number such as 17. */
  public static int version(Path javaHome) throws IOException {
    Path release = javaHome.resolve("release");
    Matcher version = VERSION.matcher(Files.exists(release) ? Files.readString(release) : "");
    return version.find() ? Integer.parseInt(version.group(1)) : LAST_WITHOUT_FILE;
  }
}
