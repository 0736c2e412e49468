package dev.partwise.check.failure.advice;

import java.util.Optional;
import java.util.regex.Pattern;

/** A resource in a jar was opened as if it were a file. */
public final class ResourceAsFile implements Analyzer {
  public static final String ADVICE =
      "Read it with getResourceAsStream, as on a cluster it is inside the jar.";

  private static final Pattern ERROR =
      Pattern.compile(
          "(FileNotFound|NoSuchFile|InvalidInput)Exception.*\\.jar!/|URI is not hierarchical|java\\.nio\\.file\\.FileSystemNotFoundException(?!: Provider)");

  public static boolean isShownBy(String error) {
    return ERROR.matcher(error).find();
  }

  @Override
  public Optional<String> explain(String error) {
    return Optional.of("A resource is opened as a file. " + ADVICE).filter(any -> isShownBy(error));
  }
}
