package dev.partwise.worker.finding.probe;

import dev.partwise.protocol.Detail;
import dev.partwise.protocol.Finding;
import dev.partwise.protocol.Observation;
import dev.partwise.protocol.ObservedFault;
import dev.partwise.protocol.Symptom;
import dev.partwise.protocol.hook.Detects;
import dev.partwise.worker.driver.classloading.JobClasses;
import dev.partwise.worker.driver.classloading.MethodCode;
import dev.partwise.worker.finding.code.ClassFiles;
import dev.partwise.worker.finding.code.MemberUse;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import org.apache.hadoop.io.WritableComparable;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/**
 * Detects a method that was meant to override one of Hadoop's but has the wrong name or signature,
 * so that Hadoop's default method ran instead.
 */
@Detects(id = NotOverridden.ID, rank = 80)
public final class NotOverridden {
  static final String ID = "not-overridden";

  /**
   * A method of Hadoop that users normally override. Each constant lists the names, including
   * typical misspellings, under which a failed override may appear.
   */
  public enum Inherited {
    MAP(
        "map(key, value, Context context), with the class's own input types",
        "map",
        "mapper",
        "maps"),
    REDUCE(
        "reduce(key, Iterable<...> values, Context context), with the class's own input types",
        "reduce",
        "reducer",
        "reduces",
        "combine",
        "combiner"),
    SETUP("setup(Context context)", "setup", "configure"),
    CLEANUP("cleanup(Context context)", "cleanup", "clearup", "close"),
    CONFIGURE("configure(JobConf conf)", "configure", "config", "setup"),
    CLOSE("close()", "close", "cleanup"),
    COMPARE("compare(WritableComparable a, WritableComparable b)", "compare", "compareto");

    private final String signature;

    @SuppressWarnings("ImmutableEnumChecker") // The list comes from List.of, so it is immutable.
    private final List<String> names;

    Inherited(String signature, String... names) {
      this.signature = signature;
      this.names = List.of(names);
    }
  }

  private NotOverridden() {}

  /**
   * Searches a class for a method that looks like an override of {@code inherited} but is not.
   *
   * @param type a class for which Hadoop's default method has run
   * @param record the job's first input record, to show in the error message
   */
  public static Optional<Observation> find(
      Class<?> type, Inherited inherited, @Nullable String record) {
    List<Method> candidates = new ArrayList<>();
    for (Class<?> each = type;
        JobClasses.isInProject(each.getName());
        each = each.getSuperclass()) {
      for (Method method : each.getDeclaredMethods()) {
        if (inherited.names.contains(method.getName().replace("_", "").toLowerCase(Locale.ROOT))) {
          if (!overrides(method, each)) {
            candidates.add(method);
          } else if (method.getName().equals(inherited.names.get(0)) && !isRawCompare(method)) {
            // The class overrides the method correctly. The default ran because the override called
            // super.
            return Optional.empty();
          }
        }
      }
    }
    for (Method method : candidates) {
      if (!method.isSynthetic() && !isCalled(method)) {
        return Optional.of(fault(type, signatureOf(method), inherited, record));
      }
    }
    return Optional.empty();
  }

  private static ObservedFault fault(
      Class<?> type, String lookAlike, Inherited inherited, @Nullable String record) {
    String method = type.getName() + "." + lookAlike;
    Finding finding =
        Finding.failure(
            ID,
            method + " overrides nothing and is never called. Hadoop's own method ran instead.",
            record == null ? List.of() : List.of(new Detail.Line("the job's first record", record)),
            "Declare it as " + inherited.signature + ", and put @Override on it.");
    // Hadoop's default map and reduce write their input unchanged, so this fault also explains a
    // type mismatch error.
    return new ObservedFault(finding, method)
        .causing(
            new Symptom(Symptom.Part.ROOT_MESSAGE, "^(Type mismatch in|wrong (key|value) class)"));
  }

  private static boolean isRawCompare(Method method) {
    return method.getName().equals("compare")
        && method.getParameterTypes()[0] != WritableComparable.class;
  }

  /**
   * Whether a method has the same name and parameter types as a method that it inherits from
   * outside the project. With generic parameters, the compiler generates a bridge method. Only the
   * bridge method then counts as the override.
   */
  private static boolean overrides(Method method, Class<?> type) {
    List<Class<?>> parents = new ArrayList<>(List.of(type.getInterfaces()));
    if (type.getSuperclass() != null) {
      parents.add(type.getSuperclass());
    }
    for (Class<?> parent : parents) {
      for (Method other :
          JobClasses.isInProject(parent.getName()) ? new Method[0] : parent.getDeclaredMethods()) {
        if (other.getName().equals(method.getName())
            && Arrays.equals(other.getParameterTypes(), method.getParameterTypes())) {
          return true;
        }
      }
      if (overrides(method, parent)) {
        return true;
      }
    }
    return false;
  }

  private static boolean isCalled(Method method) {
    String owner = method.getDeclaringClass().getName();
    String descriptor = Type.getMethodDescriptor(method);
    ClassFiles code = MethodCode.of(method.getDeclaringClass().getClassLoader());
    return JobClasses.inProject(reader -> true).stream()
        .flatMap(caller -> code.declaredBy(caller).stream())
        .flatMap(body -> MemberUse.in(body).stream())
        .filter(use -> use.calls(method.getName()) && use.descriptor().equals(descriptor))
        .anyMatch(
            use ->
                code.isA(use.owner(), owner)
                    || isAncestor(use.owner(), method.getDeclaringClass()));
  }

  private static boolean isAncestor(String name, @Nullable Class<?> type) {
    return type != null
        && (type.getName().equals(name)
            || isAncestor(name, type.getSuperclass())
            || Arrays.stream(type.getInterfaces()).anyMatch(each -> isAncestor(name, each)));
  }

  private static String signatureOf(Method method) {
    return Arrays.stream(method.getParameterTypes())
        .map(Class::getSimpleName)
        .collect(Collectors.joining(", ", method.getName() + "(", ")"));
  }
}
