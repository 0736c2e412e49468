package dev.partwise.worker.output;

import static java.util.Objects.requireNonNullElse;

import dev.partwise.worker.driver.classloading.PrivateMembers;
import dev.partwise.worker.finding.code.ClassFiles;
import dev.partwise.worker.finding.code.MemberUse;
import java.lang.reflect.Field;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.hadoop.io.Writable;

/**
 * Analyses a record class's bytecode to find which fields are serialized, and which of those its
 * {@code toString} prints.
 */
final class StoredFields {
  /**
   * The packages whose methods are trusted not to use reflection on an object that is passed to
   * them. If a record is passed to another library, all of the record's fields are assumed to be
   * used.
   */
  private static final Pattern KEEPS_TO_ITSELF =
      Pattern.compile(
          "java\\.(util|lang(?!\\.(reflect|invoke)))\\..*|org\\.(apache\\.hadoop|slf4j)\\..*");

  private static final Pattern HOLDS_DEFAULTS =
      Pattern.compile("Format|Calendar|Zone|Locale|ThreadLocal");

  private final Class<?> type;
  private final Predicate<String> isFollowed;
  private final ClassFiles code;
  private final List<Field> stored;
  private final List<Field> printed;

  StoredFields(Class<?> type) {
    this.type = type;
    Set<String> ancestors = new HashSet<>();
    for (Class<?> each = type;
        !each.getModule().isNamed() && !each.isInterface();
        each = each.getSuperclass()) {
      ancestors.add(each.getName());
    }
    this.isFollowed = name -> ancestors.contains(name) || ObjectState.isRelated(name, type);
    this.code =
        new ClassFiles(
            requireNonNullElse(type.getClassLoader(), ClassLoader.getSystemClassLoader()),
            isFollowed);
    List<Field> all = type.isInterface() ? List.of() : PrivateMembers.stateOf(type);
    List<Field> serialized =
        Writable.class.isAssignableFrom(type) ? usedBy(all, "write", "readFields") : all;
    this.stored = serialized.isEmpty() ? all : serialized;
    this.printed = StoredText.hasToString(type) ? usedBy(stored, "toString") : stored;
  }

  /**
   * Returns the fields that make up the record. Transient fields are omitted. For a Writable,
   * fields that neither {@code write} nor {@code readFields} uses are omitted too.
   */
  List<Field> all() {
    return stored;
  }

  boolean isPrinted(Field field) {
    return printed.contains(field);
  }

  /**
   * Returns whether {@code toString} uses a static object, such as a date format, that captured the
   * default time zone or locale when its class was loaded.
   */
  boolean printsByStatics() {
    // If this method returns true, the caller loads the class again, so that the static
    // formatter picks up another time zone. So return false if the class also reads other
    // static variables. The driver may have set them, and the reloaded class would lack
    // those values.
    boolean needsTheDriver =
        Stream.of("toString", "readFields")
            .flatMap(name -> code.trace(code.named(type.getName(), name)).stream())
            .anyMatch(
                use ->
                    use.readsStatic()
                        && !HOLDS_DEFAULTS.matcher(use.descriptor()).find()
                        && isVariable(use));
    return !needsTheDriver
        && code.trace(code.named(type.getName(), "toString")).stream()
            .anyMatch(
                use ->
                    use.owner().contains(".joda.")
                        || (use.readsStatic()
                            && !use.owner().startsWith("java.")
                            && HOLDS_DEFAULTS.matcher(use.descriptor()).find()));
  }

  private boolean isVariable(MemberUse read) {
    return isFollowed.test(read.owner()) && code.isVariable(read.owner(), read.name());
  }

  private List<Field> usedBy(List<Field> fields, String... methods) {
    Set<String> names = new HashSet<>(List.of(methods));
    List<MemberUse> uses;
    // Repeat until no new methods appear, because a superclass may call a method that this class
    // overrides.
    do {
      uses =
          code.trace(
              names.stream().flatMap(name -> code.named(type.getName(), name).stream()).toList());
    } while (names.addAll(
        uses.stream()
            .filter(use -> use.isCall() && !use.calls("<init>") && isOwnType(use.owner()))
            .map(MemberUse::name)
            .toList()));
    Set<String> used = new HashSet<>();
    for (MemberUse use : uses) {
      if (mayReflect(use)) {
        return fields;
      }
      if (use.readsField() || use.writesField()) {
        used.add(use.name() + use.descriptor());
      }
    }
    return fields.stream()
        .filter(field -> used.contains(field.getName() + field.getType().descriptorString()))
        .toList();
  }

  private boolean isOwnType(String name) {
    try {
      return isFollowed.test(name)
          && Class.forName(name, false, type.getClassLoader()).isAssignableFrom(type);
    } catch (ClassNotFoundException e) {
      return false;
    }
  }

  private boolean mayReflect(MemberUse use) {
    return use.isCall()
        && use.descriptor().matches("\\(.*Ljava/lang/Object;.*\\).*")
        && !isFollowed.test(use.owner())
        && !KEEPS_TO_ITSELF.matcher(use.owner()).matches();
  }
}
