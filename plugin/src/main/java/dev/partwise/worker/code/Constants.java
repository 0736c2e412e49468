package dev.partwise.worker.code;

import java.util.HashSet;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.objectweb.asm.Opcodes;

/** Tells the static fields whose values stay as they are from those that could change. */
final class Constants {
  private static final Pattern IMMUTABLE =
      Pattern.compile(
          "java/lang/(Boolean|Byte|Character|Class|Double|Float|Integer|Long|Short|String)"
              + "|java/(math/.*|time/(format/DateTimeFormatter|\\w+)|nio/charset/Charset|net/URI)"
              + "|java/util/(Locale|regex/Pattern)"
              + "|org/apache/hadoop/(fs/Path|io/NullWritable)"
              + "|com/google/common/(base/(Joiner|Splitter)|collect/Immutable\\w+)"
              + "|org/(slf4j|apache/commons/logging|apache/log4j)/Log(ger)?");
  private static final Pattern CLASS_IN_SIGNATURE = Pattern.compile("L([^;<]+)|\\[|T[^;]*;");
  private static final Pattern COLLECTION = Pattern.compile("Ljava/util/(List|Set|Map)(<.*)");
  private static final Pattern UNMODIFIABLE =
      Pattern.compile(
          "java.util.((List|Set|Map)#(of|ofEntries|copyOf)|Collections#(unmodifiable|empty).*)");
  private static final Pattern PLAIN_WRITABLE =
      Pattern.compile(
          "Lorg/apache/hadoop/io/(Text|(Boolean|Byte|Double|Float|V?Int|V?Long)Writable);");

  private final Code code;

  Constants(Code code) {
    this.code = code;
  }

  /** Whether the step at this index, which reads the field, gets what every other task gets. */
  boolean isConstant(DeclaredField field, MethodBody method, int index) {
    Matcher collection = COLLECTION.matcher(field.signature());
    if (collection.matches()) {
      return isImmutable(collection.group(2), new HashSet<>()) && isUnmodifiable(field);
    }
    // The compiler's own, for an enum's values() and for a switch over them.
    boolean synthetic = (field.access() & Opcodes.ACC_SYNTHETIC) != 0;
    return (synthetic && field.name().matches(".*\\$(VALUES|SwitchMap|SWITCH_TABLE).*"))
        || isImmutable(field.signature(), new HashSet<>())
        || (PLAIN_WRITABLE.matcher(field.signature()).matches()
            && method.directlyAfter(index).filter(Constants::writesRecord).isPresent());
  }

  /** As a word count does with its {@code ONE}. */
  private static boolean writesRecord(Step step) {
    return (step.calls("write") || step.calls("collect"))
        && step.owner().startsWith("org.apache.hadoop.mapred");
  }

  private boolean isUnmodifiable(DeclaredField field) {
    for (MethodBody method : code.named(field.owner(), "<clinit>")) {
      for (int i = 0; i < method.steps().size(); i++) {
        Step step = method.steps().get(i);
        if (UNMODIFIABLE.matcher(step.owner() + "#" + step.name()).matches()
            && method
                .directlyAfter(i)
                .filter(next -> next.name().equals(field.name()))
                .isPresent()) {
          return field.isFinal();
        }
      }
    }
    return false;
  }

  /** Takes the classes that are being looked at already, since a class may hold its own kind. */
  private boolean isImmutable(String signature, Set<String> seen) {
    return CLASS_IN_SIGNATURE
        .matcher(signature.startsWith("Ljava/lang/Class<") ? "" : signature)
        .results()
        .map(part -> part.group(1))
        .allMatch(
            type ->
                type != null
                    && (IMMUTABLE.matcher(type).matches()
                        || holdsOnlyImmutables(type.replace('/', '.'), seen)));
  }

  private boolean holdsOnlyImmutables(String type, Set<String> seen) {
    if (ConcurrentApi.covers(type) || !code.isFinal(type)) {
      return false;
    }
    return !seen.add(type)
        || (code.supertypesOf(type).get(0).matches("java.lang.(Object|Enum|Record)")
            && code.fieldsOf(type).stream()
                .filter(field -> !field.isStatic())
                .allMatch(field -> field.isFinal() && isImmutable(field.signature(), seen)));
  }
}
