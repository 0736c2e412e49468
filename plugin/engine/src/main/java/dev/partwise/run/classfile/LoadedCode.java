package dev.partwise.run.classfile;

import dev.partwise.job.ClassPath;
import dev.partwise.protocol.ClockCall;
import dev.partwise.protocol.Observation;
import dev.partwise.protocol.Outcome;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * Inspects the bytecode of the project classes that a run loaded, to find whether they read the
 * clock or do floating-point arithmetic.
 */
public record LoadedCode(Outcome run, ClassPath classPath) {
  private static final Pattern SUMS =
      Pattern.compile("(?i).*(sum|averag|mean|add|reduce|accumulat).*");

  /** Returns the name of a loaded class that reads the current time, if there is one. */
  public Optional<String> clockReader() throws IOException {
    return firstWith(
        node ->
            node instanceof MethodInsnNode call
                && (ClockCall.of(call.owner, call.name, call.desc).isPresent()
                    || (call.owner.startsWith("org/joda/time/")
                        && (call.name.equals("now")
                            || (call.name + call.desc).equals("<init>()V")))));
  }

  public boolean addsFloats() throws IOException {
    return firstWith(node -> node.getOpcode() == Opcodes.FADD).isPresent();
  }

  /**
   * Returns whether a loaded class adds doubles. Subtraction, multiplication and calls to a
   * library's sum count too, because they round in the same way.
   */
  public boolean addsDoubles() throws IOException {
    return firstWith(
            node ->
                List.of(Opcodes.DADD, Opcodes.DSUB, Opcodes.DMUL).contains(node.getOpcode())
                    || (node instanceof MethodInsnNode call
                        && SUMS.matcher(call.name).matches()
                        && (call.owner + call.desc).matches(".*(Double|[()]D).*"))
                    || (node instanceof InvokeDynamicInsnNode lambda
                        && Arrays.toString(lambda.bsmArgs).contains("Double.sum")))
        .isPresent();
  }

  private Optional<String> firstWith(Predicate<AbstractInsnNode> instruction) throws IOException {
    try (ClassPathFiles files = new ClassPathFiles(classPath.project())) {
      for (Observation.LoadedClasses loaded : run.observations(Observation.LoadedClasses.class)) {
        for (String name : loaded.names()) {
          if (files.read(ClassPathFiles.fileOf(name)).stream()
              .flatMap(classFile -> ClassUses.of(classFile).type().methods.stream())
              .flatMap(method -> Stream.of(method.instructions.toArray()))
              .anyMatch(instruction)) {
            return Optional.of(name);
          }
        }
      }
    }
    return Optional.empty();
  }
}
