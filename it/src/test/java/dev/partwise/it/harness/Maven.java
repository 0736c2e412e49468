package dev.partwise.it.harness;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.condition.OS;

/** How the outer build wants Maven started: its own installation, on the tests' repository. */
final class Maven {
  /** Holds the projects of {@code src/projects}, their parent POM, and the tests' copies. */
  static final Path BUILDS = Path.of(property("builds"));

  private static final String SCRIPT = OS.WINDOWS.isCurrentOs() ? "bin/mvn.cmd" : "bin/mvn";

  private Maven() {}

  static String property(String name) {
    return requireNonNull(System.getProperty("it." + name), "Run this test with mvn verify");
  }

  static ProcessBuilder command(Path home, Path folder, List<String> arguments) {
    List<String> command = new ArrayList<>();
    command.add(home.resolve(SCRIPT).toString());
    command.addAll(List.of("--batch-mode", "--no-transfer-progress"));
    command.addAll(List.of("--settings", BUILDS.resolve("settings.xml").toString()));
    // The user's mirrors and proxies take the one place for settings that is left.
    if (Files.exists(Path.of(property("userSettings")))) {
      command.addAll(List.of("--global-settings", property("userSettings")));
    }
    command.add("-Dmaven.repo.local=" + property("repository"));
    if (arguments.stream().noneMatch(argument -> argument.startsWith("-Dhadoop.cacheDirectory="))) {
      command.add("-Dhadoop.cacheDirectory=" + property("cache"));
    }
    command.addAll(arguments);
    ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
    builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
    builder.environment().put("MAVEN_OPTS", property("mavenOpts"));
    return builder;
  }
}
