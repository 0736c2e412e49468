package dev.partwise.worker.driver.log;

import dev.partwise.protocol.Thrown;
import dev.partwise.protocol.WorkerClasses;
import dev.partwise.worker.finding.code.ClassFiles;
import dev.partwise.worker.finding.code.MemberUse;
import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Parses the JVM's linkage errors, to find which class referred to which missing class, method or
 * field.
 */
final class MissingLinks {
  /** Matches the method in an error message such as {@code 'void com.acme.A.run(int)'}. */
  private static final Pattern METHOD = Pattern.compile("([\\w.$]+)\\.([\\w$<>]+\\(.*\\))");

  private static final Pattern FIELD = Pattern.compile("([\\w$]+)'?$");

  private MissingLinks() {}

  static Thrown.@Nullable MissingLink in(LinkageError error) {
    String message = String.valueOf(error.getMessage());
    StackTraceElement asker =
        Arrays.stream(error.getStackTrace())
            .filter(
                frame ->
                    frame.getModuleName() == null && !WorkerClasses.contains(frame.getClassName()))
            .findFirst()
            .orElse(null);
    if (asker == null) {
      return null;
    }
    Matcher method = METHOD.matcher(message);
    Matcher field = FIELD.matcher(message);
    if (error instanceof NoClassDefFoundError && !message.contains(" ")) {
      return new Thrown.MissingLink(asker.getClassName(), message.replace('/', '.'), null);
    }
    if (error instanceof NoSuchMethodError && method.find()) {
      return new Thrown.MissingLink(asker.getClassName(), method.group(1), method.group(2));
    }
    return error instanceof NoSuchFieldError && field.find()
        ? ofField(asker, field.group(1))
        : null;
  }

  /**
   * Finds the class of a missing field from the bytecode that refers to it, because JDK 17's error
   * names only the field.
   */
  private static Thrown.@Nullable MissingLink ofField(StackTraceElement asker, String field) {
    return new ClassFiles(Thread.currentThread().getContextClassLoader(), type -> false)
        .named(asker.getClassName(), asker.getMethodName()).stream()
            .flatMap(body -> MemberUse.in(body).stream())
            .filter(use -> !use.isCall() && use.name().equals(field))
            .findFirst()
            .map(use -> new Thrown.MissingLink(asker.getClassName(), use.owner(), field))
            .orElse(null);
  }
}
