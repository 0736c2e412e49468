package dev.partwise.check.failure;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import dev.partwise.protocol.hook.Detects;
import dev.partwise.run.WorkerJar;
import dev.partwise.run.weave.AnnotationValues;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Collection;
import java.util.Map;
import java.util.stream.Collectors;
import org.objectweb.asm.Type;

/**
 * The kinds of error and warning that the worker JVM, which runs the jobs, can report. They are
 * read from the annotations in the worker's class files when they are first needed.
 */
final class WorkerFindings {
  private static final String ANNOTATION = Type.getDescriptor(Detects.class);
  private static final Map<String, FindingKind> BY_ID = read();

  private WorkerFindings() {}

  static Collection<FindingKind> all() {
    return BY_ID.values();
  }

  static FindingKind withId(String id) {
    return requireNonNull(
        BY_ID.get(id), () -> "No class of the worker is marked with @Detects for " + id);
  }

  private static Map<String, FindingKind> read() {
    try {
      return WorkerJar.classes().values().stream()
          .filter(classFile -> new String(classFile, ISO_8859_1).contains(ANNOTATION))
          .flatMap(
              classFile ->
                  AnnotationValues.on(AnnotationValues.outline(classFile), Detects.class).stream())
          .map(
              declared ->
                  new FindingKind(
                      declared.get("id", String.class),
                      declared.get("rank", Integer.class),
                      declared.get("localOnly", Boolean.class),
                      declared.get("shown", Detects.Shown.class)))
          .collect(Collectors.toMap(FindingKind::id, kind -> kind));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
