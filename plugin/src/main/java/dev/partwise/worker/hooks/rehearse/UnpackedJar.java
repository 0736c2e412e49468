package dev.partwise.worker.hooks.rehearse;

import static java.util.Objects.requireNonNullElse;

import dev.partwise.worker.jdk.JdkCalls;
import dev.partwise.worker.jdk.JdkMethod;
import java.io.File;
import java.io.IOException;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.BooleanSupplier;
import java.util.regex.Pattern;
import org.apache.hadoop.util.RunJar;

/**
 * Gives a driver its jar's resources as files, as {@code hadoop jar} does. Tasks have only the jar.
 */
final class UnpackedJar implements JdkCalls.Listener {
  private static final Pattern RESOURCES = Pattern.compile("(?!.*\\.class$).*");

  private final File jar;
  private final Path folder;
  private final BooleanSupplier isInAJob;

  UnpackedJar(File jar, Path folder, BooleanSupplier isInAJob) {
    this.jar = jar;
    this.folder = folder;
    this.isInAJob = isInAJob;
  }

  @Override
  public void called(JdkMethod method, Object[] arguments) {
    if (!method.findsResource()
        || !(arguments[0] instanceof URL found)
        || isInAJob.getAsBoolean()) {
      return;
    }
    try {
      if (found.openConnection() instanceof JarURLConnection entry
          && isTheJar(entry.getJarFileURL())) {
        arguments[0] =
            unpacked().resolve(requireNonNullElse(entry.getEntryName(), "")).toUri().toURL();
      }
    } catch (IOException | URISyntaxException e) {
      throw new IllegalStateException("Cannot unpack " + jar, e);
    }
  }

  private boolean isTheJar(URL other) throws IOException, URISyntaxException {
    return other.getProtocol().equals("file")
        && Files.isSameFile(jar.toPath(), Path.of(other.toURI()));
  }

  private synchronized Path unpacked() throws IOException {
    if (Files.notExists(folder)) {
      RunJar.unJar(jar, folder.toFile(), RESOURCES);
    }
    return folder;
  }
}
