package dev.partwise.worker.hooks.records;

import dev.partwise.model.Clue;
import dev.partwise.model.DriverEnd;
import dev.partwise.wording.Words;
import dev.partwise.worker.classloading.MethodCode;
import java.io.File;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Explains the errors that follow from what a driver was given, or has done. */
public final class DriverClues {
  private static final Pattern INDEX =
      Pattern.compile(".*IndexOutOfBoundsException: Index (\\d+) out of bounds for length (\\d+)");
  private static final Pattern FRAME = Pattern.compile("(.+)\\.([^.]+)\\(.*:(\\d+)\\)");

  private DriverClues() {}

  /** Finds a driver that has asked for an argument that it did not get. */
  public static List<Clue> of(DriverEnd end, List<String> args) {
    if (!(end instanceof DriverEnd.Threw threw)) {
      return List.of();
    }
    Matcher index = INDEX.matcher(threw.thrown().root().toString());
    Matcher frame = FRAME.matcher(String.valueOf(threw.thrown().userFrame()));
    if (!index.matches()
        || !frame.matches()
        || !threw.thrown().root().type().contains("Array")
        || !List.of(args.size(), withoutHadoopsOptions(args))
            .contains(Integer.parseInt(index.group(2)))
        || !readsOnlyArguments(frame)) {
      return List.of();
    }
    return List.of(
        new Clue.Explanation(
            "ArrayIndexOutOfBounds",
            "The driver reads args[%s], and got %s. List them all in the job's <args>, as in <args><arg>{input}</arg><arg>{output}</arg><arg>...</arg></args>, or in -Dhadoop.args."
                .formatted(index.group(1), Words.count(args.size(), "argument"))));
  }

  /** Takes the frame that has opened {@code _SUCCESS}, the last file to be read. */
  static Clue readMarker(String frame) {
    return new Clue.Explanation(
        "_SUCCESS|(EOFException|NullPointerException|No line found|NumberFormatException: (null|Cannot parse null|empty|For input string: \"\")).*\\nat "
            + Pattern.quote(frame.replaceFirst("[^.]*\\(.*", "")),
        frame
            + " reads _SUCCESS, an empty marker that Hadoop puts beside the data. List only part-*, with globStatus or a PathFilter.");
  }

  static Clue namesJar(String jar) {
    return new Clue.Explanation(
        "(FileNotFound|NoSuchFile)Exception: [^\\n]*"
            + Pattern.quote(new File(jar).getName())
            + "(?!!)",
        "The job's jar is set to "
            + jar
            + ", which does not exist. Call job.setJarByClass with one of the job's classes, in place of setJar.");
  }

  private static int withoutHadoopsOptions(List<String> args) {
    int at = 0;
    while (at < args.size() && args.get(at).matches("-(D.*|conf|fs|jt|files|libjars|archives)")) {
      at += args.get(at).matches("-D.+") ? 1 : 2;
    }
    return args.size() - at;
  }

  /**
   * Whether each array that the frame's line reads is a parameter, or what Hadoop's parser of
   * options has left.
   */
  private static boolean readsOnlyArguments(Matcher frame) {
    boolean reads = false;
    for (MethodNode method :
        MethodCode.of(Thread.currentThread().getContextClassLoader())
            .named(frame.group(1), frame.group(2))) {
      Set<Integer> others = new HashSet<>();
      boolean failedHere = false;
      for (AbstractInsnNode node : method.instructions) {
        if (node instanceof LineNumberNode number) {
          failedHere = number.line == Integer.parseInt(frame.group(3));
        } else if (node instanceof VarInsnNode store
            && node.getOpcode() == Opcodes.ASTORE
            && givesOtherArray(node.getPrevious(), others)) {
          others.add(store.var);
        } else if (failedHere && givesOtherArray(node, others)) {
          return false;
        }
        reads |= failedHere && node.getOpcode() == Opcodes.AALOAD;
      }
    }
    return reads;
  }

  /** Takes the variables that hold such arrays. */
  private static boolean givesOtherArray(AbstractInsnNode node, Set<Integer> variables) {
    // An array that is written out in the code ends with the storing of its last element.
    return node.getOpcode() == Opcodes.ANEWARRAY
        || node.getOpcode() == Opcodes.AASTORE
        || (node instanceof VarInsnNode load
            && node.getOpcode() == Opcodes.ALOAD
            && variables.contains(load.var))
        || (node instanceof MethodInsnNode call
            && call.desc.contains(")[")
            && !call.name.equals("getRemainingArgs"))
        || (node instanceof FieldInsnNode field && field.desc.startsWith("[L"))
        || (node instanceof TypeInsnNode cast && cast.desc.startsWith("["));
  }
}
