package dev.partwise.goal.shrink;

import static java.util.Objects.requireNonNullElse;

import dev.partwise.job.ClassPath;
import dev.partwise.protocol.Branches;
import dev.partwise.protocol.WorkerClasses;
import dev.partwise.protocol.files.Folders;
import dev.partwise.run.classfile.ClassPathFiles;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jacoco.core.JaCoCo;
import org.jacoco.core.analysis.Analyzer;
import org.jacoco.core.analysis.CoverageBuilder;
import org.jacoco.core.analysis.IClassCoverage;
import org.jacoco.core.analysis.ICounter;
import org.jacoco.core.analysis.ILine;
import org.jacoco.core.analysis.IMethodCoverage;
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

/**
 * Copies of the project's class folders and jars, instrumented with JaCoCo to record which branches
 * are taken.
 */
final class InstrumentedClasses {
  private static final String AGENT = JaCoCo.RUNTIMEPACKAGE.replace('.', '/') + "/Offline";
  private static final String WORKER = WorkerClasses.TAKEN_BRANCHES.replace('.', '/');

  private final ClassPath original;
  private final Map<Path, Path> copies = new HashMap<>();

  InstrumentedClasses(ClassPath original, Path scratch) throws IOException {
    this.original = original;
    Instrumenter jacoco = new Instrumenter(new OfflineInstrumentationAccessGenerator());
    for (Path entry : original.project()) {
      Path copy = scratch.resolve(copies.size() + "-" + entry.getFileName());
      copies.put(entry, copy);
      Folders.copy(entry, copy);
      try (FileSystem jar = Files.isRegularFile(copy) ? FileSystems.newFileSystem(copy) : null;
          Stream<Path> tree = Files.walk(jar == null ? copy : jar.getPath("/"))) {
        for (Path file : tree.filter(each -> each.toString().endsWith(".class")).toList()) {
          Files.write(
              file, callingTheWorker(jacoco.instrument(Files.readAllBytes(file), file.toString())));
        }
      }
    }
  }

  ClassPath classPath() {
    return original.replacing(copies);
  }

  /**
   * Lists the source lines that have a branch that no job took. Only methods that ran in a task are
   * considered.
   */
  List<String> missedBy(List<Branches> jobs) throws IOException {
    SortedMap<String, SortedMap<Integer, String>> missed = new TreeMap<>();
    try (ClassPathFiles files = new ClassPathFiles(original.project())) {
      for (Branches.OfClass type : merged(jobs)) {
        byte[] code = files.read(ClassPathFiles.fileOf(type.name())).orElseThrow();
        Set<String> ofTasks =
            coverageOf(type, type.inTasks(), code)
                .flatMap(each -> each.getMethods().stream())
                .filter(method -> method.getInstructionCounter().getCoveredCount() > 0)
                .map(method -> method.getName() + method.getDesc())
                .collect(Collectors.toSet());
        coverageOf(type, type.anywhere(), code)
            .forEach(
                each ->
                    each.getMethods().stream()
                        .filter(method -> ofTasks.contains(method.getName() + method.getDesc()))
                        .forEach(
                            method ->
                                addMissed(
                                    method,
                                    missed.computeIfAbsent(
                                        requireNonNullElse(each.getSourceFileName(), type.name()),
                                        any -> new TreeMap<>()))));
      }
    }
    List<String> lines = new ArrayList<>();
    missed.forEach(
        (file, places) ->
            places.forEach((line, what) -> lines.add(file + ":" + line + "  " + what)));
    return lines;
  }

  /**
   * Merges the JaCoCo coverage data of several jobs, so that a branch counts as taken if any job
   * took it.
   */
  private static Collection<Branches.OfClass> merged(List<Branches> jobs) {
    Map<Long, Branches.OfClass> classes = new LinkedHashMap<>();
    for (Branches.OfClass type : jobs.stream().flatMap(job -> job.classes().stream()).toList()) {
      Branches.OfClass all =
          classes.computeIfAbsent(
              type.id(),
              id ->
                  new Branches.OfClass(id, type.name(), type.probes(), new BitSet(), new BitSet()));
      all.inTasks().or(type.inTasks());
      all.anywhere().or(type.anywhere());
    }
    return classes.values();
  }

  private static Stream<IClassCoverage> coverageOf(Branches.OfClass type, BitSet set, byte[] code)
      throws IOException {
    boolean[] taken = new boolean[type.probes()];
    set.stream().forEach(probe -> taken[probe] = true);
    ExecutionDataStore probes = new ExecutionDataStore();
    probes.put(new ExecutionData(type.id(), type.name(), taken));
    CoverageBuilder coverage = new CoverageBuilder();
    new Analyzer(probes, coverage).analyzeClass(code, type.name());
    return coverage.getClasses().stream();
  }

  private static void addMissed(IMethodCoverage method, Map<Integer, String> missed) {
    // After a line is reported as missed, do not report the unreached lines that directly
    // follow it, because they have the same cause. An unreached catch block is still
    // reported, because no missed branch precedes it.
    boolean explained = false;
    for (int line = method.getFirstLine(); line <= method.getLastLine(); line++) {
      ILine code = method.getLine(line);
      ICounter branches = code.getBranchCounter();
      if (code.getInstructionCounter().getCoveredCount() > 0) {
        explained = branches.getMissedCount() > 0;
        if (explained) {
          missed.put(
              line,
              branches.getMissedCount()
                  + " of "
                  + branches.getTotalCount()
                  + " branches not taken");
        }
      } else if (code.getInstructionCounter().getTotalCount() > 0 && !explained) {
        missed.put(line, "not reached");
        explained = true;
      }
    }
  }

  /**
   * Rewrites an instrumented class so that it reports its coverage to the worker's {@code
   * TakenBranches} instead of JaCoCo's agent. The agent is not available, because the plugin keeps
   * its libraries off a job's class path.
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
