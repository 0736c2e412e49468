package dev.partwise.worker.hooks.guard;

import dev.partwise.worker.classloading.JobClasses;
import java.security.CodeSource;
import java.util.Set;
import java.util.regex.Pattern;

/** Whose doing a call into the JDK is. */
enum Caller {
  PROJECT,
  /** A log's writer or a JDBC driver, whose files and connections are its own business. */
  SERVICE,
  OTHER;

  /** These only do as they are told. */
  private static final Pattern PASSES_ON =
      Pattern.compile(
          "(org\\.apache\\.(hadoop|commons\\.io)|com\\.google\\.common|dev\\.partwise\\.worker)\\..*");

  private static final Pattern KEEPS_LOGS =
      Pattern.compile(
          "(java\\.util\\.(logging|prefs)|org\\.apache\\.(log4j|logging)|org\\.(slf4j|tinylog|jacoco)|ch\\.qos)\\..*");

  /** A method reference that runs on a pool's thread has no frame but a hidden one. */
  private static final StackWalker STACK =
      StackWalker.getInstance(
          Set.of(StackWalker.Option.RETAIN_CLASS_REFERENCE, StackWalker.Option.SHOW_HIDDEN_FRAMES));

  /** Takes the places from which JDBC drivers were loaded. */
  static Caller nearest(Set<CodeSource> jdbcDrivers) {
    for (Class<?> type : STACK.walk(frames -> frames.map(Caller::authorOf).toList())) {
      if (JobClasses.isInProject(type.getName())) {
        return PROJECT;
      }
      CodeSource source = type.getProtectionDomain().getCodeSource();
      if (KEEPS_LOGS.matcher(type.getName()).matches()
          || (source != null && jdbcDrivers.contains(source))) {
        return SERVICE;
      }
      if (!type.getModule().isNamed() && !PASSES_ON.matcher(type.getName()).matches()) {
        return OTHER;
      }
    }
    return OTHER;
  }

  private static Class<?> authorOf(StackWalker.StackFrame frame) {
    Class<?> type = frame.getDeclaringClass();
    return type.isHidden() ? type.getNestHost() : type;
  }
}
