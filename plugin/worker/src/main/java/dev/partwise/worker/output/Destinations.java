package dev.partwise.worker.output;

import dev.partwise.protocol.Observation;
import dev.partwise.protocol.SubmittedJob;
import dev.partwise.worker.driver.settings.JobSettings;
import dev.partwise.worker.finding.code.ClassFiles;
import dev.partwise.worker.finding.code.MemberUse;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.hadoop.mapred.JobConf;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.MethodNode;

/** Works out where a driver's jobs wrote their records, in order to explain an empty output. */
public final class Destinations {
  private static final Pattern HADOOPS =
      Pattern.compile("(javax?|org\\.apache\\.hadoop\\.(mapred|mapreduce|io|fs|conf|util))\\..*");
  private static final Pattern TAKES_THE_OUTPUT =
      Pattern.compile("\\(.*org/apache/hadoop/mapred[\\w/$]*(Context|OutputCollector);.*");

  private Destinations() {}

  public static List<Observation> of(List<SubmittedJob> jobs, List<JobConf> settings) {
    List<Observation> found = new ArrayList<>();
    for (int i = 0; i < jobs.size(); i++) {
      SubmittedJob job = jobs.get(i);
      JobConf conf = settings.get(i);
      if (job.wroteNothing()
          && !(mayWrite(JobSettings.mapper(conf))
              && (job.reducers() == 0 || mayWrite(JobSettings.reducer(conf))))) {
        found.add(new Observation.NeverWrites(i));
      }
      SubmittedJob.Folder folder = job.folder();
      boolean wrote =
          (!job.wroteNothing() && !JobSettings.discardsOutput(conf))
              || (folder != null && folder.namedFiles() > 0);
      if (wrote && job.failure() == null && i == jobs.size() - 1) {
        found.add(
            new Observation.Destination(
                folder == null ? JobSettings.outputFormat(conf) : folder.path()));
      }
    }
    return found;
  }

  /**
   * Returns whether a mapper or reducer class may call {@code write} or {@code collect}, directly
   * or through other code.
   */
  private static boolean mayWrite(String task) {
    if (HADOOPS.matcher(task).matches()) {
      return true;
    }
    ClassFiles code =
        new ClassFiles(
            Thread.currentThread().getContextClassLoader(),
            name -> !HADOOPS.matcher(name).matches());
    List<MethodNode> methods = new ArrayList<>(code.declaredBy(task));
    // Include inherited methods, because Hadoop's default map and reduce write every record.
    Stream.of("map", "reduce").forEach(name -> methods.addAll(code.named(task, name)));
    Stream.of("run", "setup", "cleanup", "close")
        .flatMap(name -> code.ownNamed(task, name).stream())
        .forEach(methods::add);
    // Ignore main and run(String[]), since one class may be both the driver and the mapper.
    methods.removeIf(
        method ->
            (method.access & Opcodes.ACC_BRIDGE) != 0
                || method.desc.startsWith("([Ljava/lang/String;)"));
    return methods.isEmpty() || code.trace(methods).stream().anyMatch(use -> mayWrite(use, code));
  }

  private static boolean mayWrite(MemberUse use, ClassFiles code) {
    if (use.owner().startsWith("org.apache.hadoop.mapred")) {
      return Stream.of("write", "collect", "map", "reduce", "run").anyMatch(use::calls);
    }
    // Assume that an abstract method writes records if it receives the task's context, since
    // the method's implementation is unknown.
    return use.isCall()
        && TAKES_THE_OUTPUT.matcher(use.descriptor()).matches()
        && code.named(use.owner(), use.name()).stream()
            .anyMatch(method -> method.instructions.size() == 0);
  }
}
