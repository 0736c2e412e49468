package dev.partwise.shrink;

import dev.partwise.classfile.ClassPathFiles;
import dev.partwise.files.Folders;
import dev.partwise.model.Branches;
import dev.partwise.model.ClassPath;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jacoco.core.JaCoCo;
import org.jacoco.core.analysis.Analyzer;
import org.jacoco.core.analysis.CoverageBuilder;
import org.jacoco.core.analysis.ILine;
import org.jacoco.core.analysis.ISourceFileCoverage;
import org.jacoco.core.data.ExecutionData;
import org.jacoco.core.data.ExecutionDataStore;
import org.jacoco.core.instr.Instrumenter;
import org.jacoco.core.runtime.OfflineInstrumentationAccessGenerator;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Copies of the project's folders, with JaCoCo's probes in their classes. */
final class InstrumentedClasses {
  private static final String AGENT = JaCoCo.RUNTIMEPACKAGE.replace('.', '/') + "/Offline";
  private static final String WORKER = "dev/partwise/worker/hooks/trace/TakenBranches";

  private final ClassPath original;
  private final Map<Path, Path> copies = new HashMap<>();

  InstrumentedClasses(ClassPath original, Path scratch) throws IOException {
    this.original = original;
    Instrumenter jacoco = new Instrumenter(new OfflineInstrumentationAccessGenerator());
    for (Path folder : original.project()) {
      Path copy = scratch.resolve("classes-" + copies.size());
      copies.put(folder, copy);
      Folders.copy(folder, copy);
      try (Stream<Path> tree = Files.walk(copy)) {
        for (Path file : tree.filter(each -> each.toString().endsWith(".class")).toList()) {
          Files.write(
              file,
              callingTheWorker(
                  jacoco.instrument(Files.readAllBytes(file), copy.relativize(file).toString())));
        }
      }
    }
  }

  ClassPath classPath() {
    return original.replacing(copies);
  }

  /**
   * Returns a line for each line of code with a branch that was not taken, in the classes that
   * tasks have used.
   */
  List<String> missedBy(Branches run) throws IOException {
    ExecutionDataStore probes = new ExecutionDataStore();
    CoverageBuilder coverage = new CoverageBuilder();
    try (ClassPathFiles files = new ClassPathFiles(original.project())) {
      for (Branches.OfClass type : run.classes()) {
        boolean[] taken = new boolean[type.probes()];
        type.anywhere().stream().forEach(probe -> taken[probe] = true);
        probes.put(new ExecutionData(type.id(), type.name(), taken));
        if (!type.inTasks().isEmpty()) {
          new Analyzer(probes, coverage)
              .analyzeClass(
                  files.read(ClassPathFiles.fileOf(type.name())).orElseThrow(), type.name());
        }
      }
    }
    List<String> missed = new ArrayList<>();
    for (ISourceFileCoverage source :
        coverage.getSourceFiles().stream()
            .sorted(Comparator.comparing(ISourceFileCoverage::getName))
            .toList()) {
      for (int line = source.getFirstLine(); line <= source.getLastLine(); line++) {
        ILine code = source.getLine(line);
        // A line that was never reached follows from one that is listed, or is no task's code.
        if (code.getBranchCounter().getMissedCount() > 0
            && code.getInstructionCounter().getCoveredCount() > 0) {
          missed.add(
              "%s:%s  %s of %s"
                  .formatted(
                      source.getName(),
                      line,
                      code.getBranchCounter().getMissedCount(),
                      code.getBranchCounter().getTotalCount()));
        }
      }
    }
    return missed;
  }

  /**
   * No library of the plugin may be visible to a job, so the probes are not kept by JaCoCo's agent.
   */
  private static byte[] callingTheWorker(byte[] classFile) {
    ClassNode type = new ClassNode();
    new ClassReader(classFile).accept(type, 0);
    for (MethodNode method : type.methods) {
      for (AbstractInsnNode instruction : method.instructions) {
        if (instruction instanceof MethodInsnNode call && call.owner.equals(AGENT)) {
          call.owner = WORKER;
        }
      }
    }
    ClassWriter writer = new ClassWriter(0);
    type.accept(writer);
    return writer.toByteArray();
  }
}
