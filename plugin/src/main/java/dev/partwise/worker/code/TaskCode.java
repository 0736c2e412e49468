package dev.partwise.worker.code;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Follows the code that a job's tasks can reach, to find out whether two of them could affect each
 * other in one JVM.
 */
public final class TaskCode {
  /** A driver is often the outer class of its mapper, and only its launcher calls this. */
  private static final String TOOL_RUN = "run([Ljava/lang/String;)I";

  private final Predicate<String> isUsers;
  private final Code code;
  private final Constants constants;
  private final Set<String> classes = new HashSet<>();
  private final Set<MethodBody> reached = new HashSet<>();
  private final Deque<MethodBody> waiting = new ArrayDeque<>();
  private @Nullable String obstacle;
  private @Nullable String makesFiles;
  private boolean asksForWorkPath;

  private TaskCode(ClassLoader loader, Predicate<String> isUsers) {
    this.isUsers = isUsers;
    this.code = new Code(loader, type -> !ConcurrentApi.covers(type));
    this.constants = new Constants(code);
  }

  /**
   * Returns why the tasks must run one at a time, given the classes that their job names.
   *
   * @param isUsers whether a class comes from the project or its libraries, whatever its name
   */
  public static Optional<String> obstacle(
      ClassLoader loader, Predicate<String> isUsers, Collection<String> named) {
    TaskCode tasks = new TaskCode(loader, isUsers);
    named.forEach(type -> tasks.reachClass("the job", type));
    while (tasks.obstacle == null && !tasks.waiting.isEmpty()) {
      tasks.read(tasks.waiting.remove());
    }
    if (tasks.makesFiles != null && !tasks.asksForWorkPath) {
      tasks.stop(tasks.makesFiles + " outside the task's work folder");
    }
    return Optional.ofNullable(tasks.obstacle);
  }

  /** Any method that an object has may be called, by Hadoop or through an interface. */
  private void reachClass(String source, String type) {
    if (!classes.add(type)) {
      return;
    }
    if (type.startsWith("org.apache.hadoop.") && isUsers.test(type)) {
      stop(type + " is in one of Hadoop's packages");
    } else if (ConcurrentApi.covers(type)) {
      useApi(source, type, "");
    } else if (!code.has(type)) {
      stop("the class file of " + type + " cannot be read");
    } else {
      code.supertypesOf(type).forEach(parent -> reachClass(type, parent));
      for (MethodBody method : code.declaredBy(type)) {
        boolean isDrivers = TOOL_RUN.equals(method.name() + method.descriptor());
        if ((method.isOverridable() && !isDrivers) || method.name().matches("<(cl)?init>")) {
          reach(method);
        }
      }
    }
  }

  private void reach(MethodBody method) {
    if (method.isNative()) {
      stop(method.owner() + " has native code");
    } else if (reached.add(method)) {
      waiting.add(method);
    }
  }

  private void read(MethodBody method) {
    String source = method.owner();
    method.classLiterals().forEach(type -> reachClass(source, type));
    for (int i = 0; i < method.steps().size(); i++) {
      Step step = method.steps().get(i);
      if (step.isCall() && !step.owner().startsWith("[")) {
        call(source, step.owner(), step);
      } else if (step.readsStatic() || step.writesStatic()) {
        useStatic(method, i, step.owner());
      }
    }
  }

  private void call(String source, String type, Step step) {
    reachClass(source, type);
    if (ConcurrentApi.covers(type)) {
      useApi(source, type, step.name() + step.descriptor());
      return;
    }
    code.declaredBy(type).stream()
        .filter(
            each -> each.name().equals(step.name()) && each.descriptor().equals(step.descriptor()))
        .findFirst()
        .ifPresentOrElse(
            this::reach,
            () -> code.supertypesOf(type).forEach(parent -> call(source, parent, step)));
  }

  private void useStatic(MethodBody method, int index, String type) {
    Step step = method.steps().get(index);
    reachClass(method.owner(), type);
    if (ConcurrentApi.covers(type)) {
      useApi(method.owner(), type, step.name());
      if (step.writesStatic()) {
        stop(method.owner() + " sets " + type + "." + step.name());
      }
      return;
    }
    Optional<DeclaredField> field =
        code.fieldsOf(type).stream().filter(each -> each.name().equals(step.name())).findFirst();
    // The JVM runs a class's initializer once, and has all other threads wait for it.
    boolean initializes = method.name().equals("<clinit>") && method.owner().equals(type);
    if (field.isEmpty()) {
      code.supertypesOf(type).forEach(parent -> useStatic(method, index, parent));
    } else if (!initializes
        && (step.writesStatic() || !constants.isConstant(field.get(), method, index))) {
      stop("the static field " + type + "." + step.name() + " could change");
    }
  }

  private void useApi(String source, String type, String member) {
    String name = member.replaceFirst("^<init>.*|\\(.*", "");
    String use = source + " uses " + type + (name.isEmpty() ? "" : "." + name);
    asksForWorkPath |= ConcurrentApi.givesWorkPath(member);
    if (!ConcurrentApi.has(type, member)) {
      stop(use);
    } else if (ConcurrentApi.makesFiles(type, member)) {
      makesFiles = use;
    }
  }

  private void stop(String reason) {
    obstacle = requireNonNullElse(obstacle, reason);
  }
}
