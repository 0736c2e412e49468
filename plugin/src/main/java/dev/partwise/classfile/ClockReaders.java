package dev.partwise.classfile;

import dev.partwise.model.ClassPath;
import dev.partwise.model.ClockCall;
import dev.partwise.model.Observation;
import dev.partwise.model.Outcome;
import java.io.IOException;
import java.util.Optional;
import java.util.stream.Stream;
import org.objectweb.asm.tree.MethodInsnNode;

/** Finds the code that asks for the time of day. */
public final class ClockReaders {
  private ClockReaders() {}

  /** Returns one of the project's classes that a run has loaded. */
  public static Optional<String> in(Outcome run, ClassPath classPath) throws IOException {
    try (ClassPathFiles files = new ClassPathFiles(classPath.project())) {
      for (Observation.LoadedClasses loaded : run.observations(Observation.LoadedClasses.class)) {
        for (String name : loaded.names()) {
          if (files
              .read(ClassPathFiles.fileOf(name))
              .filter(ClockReaders::readsTheClock)
              .isPresent()) {
            return Optional.of(name);
          }
        }
      }
    }
    return Optional.empty();
  }

  private static boolean readsTheClock(byte[] classFile) {
    return ClassUses.of(classFile).type().methods.stream()
        .flatMap(method -> Stream.of(method.instructions.toArray()))
        .anyMatch(
            node ->
                node instanceof MethodInsnNode call
                    && (ClockCall.of(call.owner, call.name, call.desc).isPresent()
                        || (call.owner.startsWith("org/joda/time/")
                            && (call.name.equals("now")
                                || (call.name + call.desc).equals("<init>()V")))));
  }
}
