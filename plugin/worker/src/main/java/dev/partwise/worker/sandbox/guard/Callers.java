package dev.partwise.worker.sandbox.guard;

import dev.partwise.protocol.WorkerClasses;
import dev.partwise.worker.driver.classloading.JobClasses;
import dev.partwise.worker.driver.classloading.MethodCode;
import java.lang.StackWalker.StackFrame;
import java.nio.file.Path;
import java.security.CodeSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The code that has led to a call into the JDK.
 *
 * @param libraries the frames from that call up to the project's code, without the JDK's and the
 *     worker's
 * @param project the innermost frame of the project's code, if there is one
 * @param isService whether a log's writer or a JDBC driver is at work, whose files and connections
 *     are its own business
 */
record Callers(List<StackFrame> libraries, @Nullable StackFrame project, boolean isService) {
  /** These have no files of their own. */
  private static final Pattern PASSES_ON =
      Pattern.compile("(org\\.apache\\.(hadoop|commons\\.io)|com\\.google\\.common)\\..*");

  private static final Pattern KEEPS_LOGS =
      Pattern.compile(
          "(java\\.util\\.(logging|prefs)|org\\.apache\\.(log4j|logging)|org\\.(slf4j|tinylog|jacoco)|ch\\.qos)\\..*");

  private static final List<Class<?>> JDBC =
      List.of(java.sql.Driver.class, java.sql.Wrapper.class, javax.sql.CommonDataSource.class);

  /** A method reference that runs on a pool's thread has no frame but a hidden one. */
  private static final StackWalker STACK =
      StackWalker.getInstance(
          Set.of(StackWalker.Option.RETAIN_CLASS_REFERENCE, StackWalker.Option.SHOW_HIDDEN_FRAMES));

  /** Reads the calling thread's stack, given the places from which JDBC drivers were loaded. */
  static Callers of(Set<CodeSource> jdbcDrivers) {
    List<StackFrame> libraries = new ArrayList<>();
    boolean inDriver = false;
    for (StackFrame frame : STACK.walk(Stream::toList)) {
      Class<?> type = authorOf(frame);
      if (JobClasses.isInProject(type.getName())) {
        return new Callers(libraries, frame, false);
      }
      CodeSource source = type.getProtectionDomain().getCodeSource();
      inDriver |= source != null && jdbcDrivers.contains(source);
      // A driver's jar may have tools too, which write where the project tells them to.
      if (KEEPS_LOGS.matcher(type.getName()).matches()
          || (inDriver && JDBC.stream().anyMatch(api -> api.isAssignableFrom(type)))) {
        return new Callers(libraries, null, true);
      }
      if (!type.getModule().isNamed() && !WorkerClasses.contains(type.getName())) {
        libraries.add(frame);
      }
    }
    return new Callers(libraries, null, inDriver);
  }

  /**
   * Whether the project has chosen a file, and not a library that keeps a cache or a log there.
   *
   * @param isGiven whether the job's arguments or properties name the file, or a folder of it
   */
  boolean projectChose(Path file, boolean isGiven) {
    List<Class<?>> choosers =
        libraries.stream()
            .<Class<?>>map(Callers::authorOf)
            .filter(type -> !PASSES_ON.matcher(type.getName()).matches())
            .distinct()
            .toList();
    if (project == null || choosers.isEmpty()) {
      return project != null || (isGiven && !choosers.isEmpty() && !isNamedBy(choosers, file));
    }
    if (isNamedBy(List.of(authorOf(project)), file)) {
      return true;
    }
    String call = libraries.get(libraries.size() - 1).getDescriptor();
    boolean passesAFile =
        call.matches("\\(.*L(java/io/File|java/nio/file/Path|java/net/URI);.*\\).*");
    // A path may also have reached the library as a text, or through a builder.
    boolean inItsFolder =
        !isGiven
            && !passesAFile
            && file.getParent() != null
            && isNamedBy(choosers, file.getParent());
    return !isNamedBy(choosers, file) && !inItsFolder;
  }

  /** Whether the file's name is a text in one of these classes, or ends a path that is. */
  private static boolean isNamedBy(List<Class<?>> classes, Path file) {
    String name = String.valueOf(file.getFileName());
    return classes.stream()
        .flatMap(type -> MethodCode.textsIn(type).stream())
        .anyMatch(text -> text.equals(name) || text.endsWith("/" + name));
  }

  private static Class<?> authorOf(StackFrame frame) {
    Class<?> type = frame.getDeclaringClass();
    return type.isHidden() ? type.getNestHost() : type;
  }
}
