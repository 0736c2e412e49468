package dev.partwise.check.failure.advice;

import java.util.Optional;
import java.util.regex.Pattern;

/** Explains the error when a resource inside a jar is opened as a file. */
public final class ResourceAsFile implements Analyzer {
  public static final String ADVICE =
      "Read it with getResourceAsStream, because on a cluster it is inside the jar.";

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
