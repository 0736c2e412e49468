package dev.partwise.it.harness;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.maven.shared.verifier.VerificationException;
import org.apache.maven.shared.verifier.Verifier;
import org.junit.jupiter.api.condition.OS;

/** Starts Maven with the tests' own settings, repository and cache. */
final class Maven {
  /**
   * The folder with the projects of {@code src/projects}, their parent POM, and the tests' copies
   * of them.
   */
  static final Path BUILDS = Path.of(property("builds"));

  private static final String SCRIPT = OS.WINDOWS.isCurrentOs() ? "bin/mvn.cmd" : "bin/mvn";

  private static final AtomicInteger BUILD_COUNT = new AtomicInteger();

  private Maven() {}

  static String property(String name) {
    return requireNonNull(System.getProperty("it." + name), "Run this test with mvn verify");
  }

  /** Returns the command for a build in a separate process. */
  static ProcessBuilder command(Path home, Path folder, List<String> arguments) {
    List<String> command = new ArrayList<>(List.of(home.resolve(SCRIPT).toString()));
    command.addAll(withOptions(arguments));
    ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
    builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
    return builder;
  }

  /** Runs a build in this JVM, which takes a third of the time of a new process. */
  static Build embedded(Path folder, List<String> arguments) throws IOException {
    Path log = newLog(folder, arguments);
    FileTime started = Files.getLastModifiedTime(log);
    boolean passed = true;
    try {
      Verifier maven =
          new Verifier(
              folder.toString(),
              BUILDS.resolve("settings.xml").toString(),
              false,
              false,
              new String[0]);
      maven.setAutoclean(false);
      maven.setLocalRepo(property("repository"));
      maven.setLogFileName(log.getFileName().toString());
      maven.addCliArguments(withOptions(arguments).toArray(String[]::new));
      maven.execute();
    } catch (VerificationException e) {
      if (e.getCause() != null) {
        throw new IOException("Maven did not start", e);
      }
      passed = false;
    }
    return Build.of(passed, new String(Files.readAllBytes(log), UTF_8), folder, started);
  }

  /** Creates the log of a build, with its command as the first line. */
  static Path newLog(Path folder, List<String> command) throws IOException {
    return Files.writeString(
        folder.resolve("build-" + BUILD_COUNT.incrementAndGet() + ".log"),
        String.join(" ", command) + "\n");
  }

  private static List<String> withOptions(List<String> arguments) {
    List<String> all = new ArrayList<>(List.of("--batch-mode", "--no-transfer-progress"));
    all.addAll(List.of("--settings", BUILDS.resolve("settings.xml").toString()));
    // --settings is taken by the tests' own file, so the user's mirrors and proxies are passed as
    // global settings.
    if (Files.exists(Path.of(property("userSettings")))) {
      all.addAll(List.of("--global-settings", property("userSettings")));
    }
    all.add("-Dmaven.repo.local=" + property("repository"));
    if (arguments.stream().noneMatch(argument -> argument.startsWith("-Dhadoop.cacheDirectory="))) {
      all.add("-Dhadoop.cacheDirectory=" + property("cache"));
    }
    for (String name : List.of("forkCount", "reuseForks")) {
      Optional.ofNullable(System.getProperty("it." + name))
          .ifPresent(value -> all.add("-D" + name + "=" + value));
    }
    all.addAll(arguments);
    return all;
  }
}
