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
 * The code on the stack of a JDK file or network call. It is used to decide whether the project or
 * a library is responsible for the call.
 *
 * @param libraries the library frames between the call and the project's code, without frames of
 *     the JDK and of Partwise
 * @param project the innermost frame of the project's code, if there is one
 * @param isService whether a logging library or a JDBC driver made the call; their files and
 *     connections are not checked
 */
record Callers(List<StackFrame> libraries, @Nullable StackFrame project, boolean isService) {
  /**
   * Matches the classes of libraries that only access the paths that their callers pass in. Such a
   * library is never responsible for the choice of a file.
   */
  private static final Pattern PASSES_ON =
      Pattern.compile("(org\\.apache\\.(hadoop|commons\\.io)|com\\.google\\.common)\\..*");

  private static final Pattern KEEPS_LOGS =
      Pattern.compile(
          "(java\\.util\\.(logging|prefs)|org\\.apache\\.(log4j|logging)|org\\.(slf4j|tinylog|jacoco)|ch\\.qos)\\..*");

  private static final List<Class<?>> JDBC =
      List.of(java.sql.Driver.class, java.sql.Wrapper.class, javax.sql.CommonDataSource.class);

  /**
   * A stack walker that also shows the frames that the JVM normally hides. When a thread pool runs
   * a method reference, only such a frame shows whose code made the call.
   */
  private static final StackWalker STACK =
      StackWalker.getInstance(
          Set.of(StackWalker.Option.RETAIN_CLASS_REFERENCE, StackWalker.Option.SHOW_HIDDEN_FRAMES));

  /**
   * Reads the calling thread's stack.
   *
   * @param jdbcDrivers the jars and folders from which JDBC drivers were loaded
   */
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
      // Leave the call unchecked if it comes from a logging library, or from a JDBC driver
      // that was called through the JDBC API. Other code in a JDBC driver's jar is checked,
      // because it may be a tool that writes wherever the project says.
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
   * Whether the project chose this file, as opposed to a library that keeps its own cache or log
   * there.
   *
   * @param isGiven whether the job's arguments or properties name the file, or a folder that
   *     contains it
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
    // Assume that the library chose the file if the library's code has the name of the
    // parent folder as a string constant. Do not assume this if the path came from the job's
    // arguments, or was passed to the library as a File, Path or URI.
    boolean inItsFolder =
        !isGiven
            && !passesAFile
            && file.getParent() != null
            && isNamedBy(choosers, file.getParent());
    return !isNamedBy(choosers, file) && !inItsFolder;
  }

  /**
   * Whether one of these classes has a string constant that is the file's name, or a path that ends
   * with that name.
   */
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
