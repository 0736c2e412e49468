package dev.partwise.junit.task;

import dev.partwise.run.classfile.ClassUses;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Collects the string constants in a mapper's or reducer's class, and in the classes that it uses
 * directly or indirectly. They are the candidates for the names that the task passes to {@code
 * MultipleOutputs}.
 */
final class StringConstants extends ClassValue<Set<String>> {
  static final StringConstants INSTANCE = new StringConstants();

  /**
   * The most classes to search for string constants. A limit is needed because the task may come
   * from a jar that also contains whole libraries.
   */
  private static final int MOST_CLASSES = 200;

  private static final Pattern NOT_THE_USERS =
      Pattern.compile(
          "javax?/|org/apache/hadoop/(io|conf|fs|util|mapred|mapreduce)/|org/(junit|slf4j|assertj)/");

  private StringConstants() {}

  @Override
  protected Set<String> computeValue(Class<?> task) {
    Set<String> texts = new LinkedHashSet<>();
    Set<String> seen = new HashSet<>();
    Deque<String> waiting = new ArrayDeque<>(List.of(task.getName().replace('.', '/')));
    while (!waiting.isEmpty() && seen.size() < MOST_CLASSES) {
      String name = waiting.remove();
      if (!NOT_THE_USERS.matcher(name).lookingAt() && seen.add(name)) {
        read(task, name)
            .ifPresent(
                code -> {
                  texts.addAll(code.strings());
                  code.uses().forEach(use -> waiting.add(use.owner()));
                });
      }
    }
    return texts;
  }

  private static Optional<ClassUses> read(Class<?> task, String name) {
    try (InputStream in = task.getResourceAsStream("/" + name + ".class")) {
      return in == null ? Optional.empty() : Optional.of(ClassUses.of(in.readAllBytes()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
