package dev.partwise.run;

import java.io.File;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Builds a {@code java} command. The arguments go into an argfile, because Windows limits the
 * length of a command line.
 */
final class JavaCommand {
  private JavaCommand() {}

  /**
   * Returns a process builder that sends the JVM's output to the file {@code output}. The argfile
   * is written next to that file.
   */
  static ProcessBuilder of(Path javaHome, List<String> arguments, Path output) throws IOException {
    Path argfile = output.resolveSibling(output.getFileName() + ".args");
    Charset launcherEncoding = Charset.forName(System.getProperty("native.encoding"));
    Files.write(argfile, arguments.stream().map(JavaCommand::quote).toList(), launcherEncoding);
    return new ProcessBuilder(javaHome.resolve("bin").resolve("java").toString(), "@" + argfile)
        .redirectErrorStream(true)
        .redirectOutput(output.toFile());
  }

  static String classPath(List<Path> entries) {
    return entries.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
  }

  private static String quote(String argument) {
    String escaped =
        argument
            .replace("\\", "\\\\")
            .replace("\"", "\\\"")
            .replace("\n", "\\n")
            .replace("\r", "\\r");
    return '"' + escaped + '"';
  }
}
