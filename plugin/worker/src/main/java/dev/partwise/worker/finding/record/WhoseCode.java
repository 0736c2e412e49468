package dev.partwise.worker.finding.record;

import dev.partwise.protocol.Clue;
import dev.partwise.protocol.CodePlace;
import dev.partwise.protocol.SubmittedJob;
import dev.partwise.worker.driver.classloading.JobClasses;
import dev.partwise.worker.driver.classloading.MethodCode;
import dev.partwise.worker.driver.settings.JobSettings;
import dev.partwise.worker.finding.code.ClassFiles;
import dev.partwise.worker.finding.code.MemberUse;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.Mapper;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.MethodNode;

/**
 * Explains a failed job in which the user's code did not run as its author expected. Either
 * Hadoop's default {@code map} or {@code reduce} ran instead, or a superclass's {@code setup} was
 * skipped.
 *
 * @param job the index of the job among the driver's jobs
 */
record WhoseCode(int job, JobConf conf, SubmittedJob.Failure failure) {
  private static final Pattern WRONG_TYPE =
      Pattern.compile("Type mismatch in|wrong (key|value) class");
  private static final Pattern WRONG_CAST =
      Pattern.compile("org\\.apache\\.hadoop\\.io\\.(LongWritable|Text) cannot be cast");
  private static final String OLD_DEFAULT = "org.apache.hadoop.mapred.lib.IdentityMapper";

  /**
   * Returns notes that say where Hadoop's default code ran in the failed job, or where the user's
   * code did not run.
   *
   * @param defaults maps a class name to the default method, {@code map} or {@code reduce}, that
   *     Hadoop ran for that class
   */
  List<Clue> clues(Map<String, String> defaults) {
    List<Clue> clues = new ArrayList<>();
    defaults.forEach(
        (type, method) -> {
          if (JobClasses.isInProject(type)) {
            clues.add(
                new Clue.WhoseCode(
                    job,
                    "Hadoop's own %s ran, which passes on its input, because %s does not override it."
                        .formatted(method, type)));
            if (followsFromTheDefault(method)) {
              clues.add(
                  new Clue.Explanation(
                      ".", "Declare %s in %s, and put @Override on it.".formatted(method, type)));
            }
          }
        });
    String mapper = JobSettings.mapper(conf);
    if (List.of(Mapper.class.getName(), OLD_DEFAULT).contains(mapper)
        && followsFromTheDefault("map")) {
      clues.add(
          new Clue.WhoseCode(
              job,
              "Hadoop's own mapper ran, which passes on its input, because the job sets no other."));
      clues.add(
          new Clue.Explanation(
              ".",
              "Call setMapperClass. If the job is meant to pass on its input unchanged, use the input's key and value classes as the map output classes and as the reducer's input types."));
    }
    if (failure.task() != null) {
      Stream.concat(
              Stream.of(failure.task().startsWith("map") ? mapper : JobSettings.reducer(conf)),
              failure.thrown().frames().stream().map(frame -> CodePlace.of(frame).type()))
          .flatMap(this::skippedSetups)
          .distinct()
          .forEach(text -> clues.add(new Clue.WhoseCode(job, text)));
    }
    return clues;
  }

  /**
   * Whether the failure is a type error caused by the records that Hadoop's default method passed
   * on unchanged.
   */
  private boolean followsFromTheDefault(String method) {
    String error = failure.thrown().root().message();
    boolean inItsTask = String.valueOf(failure.task()).startsWith(method);
    return inItsTask
        ? WRONG_TYPE.matcher(error).find() && failure.thrown().frames().isEmpty()
        : method.equals("map") && WRONG_CAST.matcher(error).find();
  }

  private Stream<String> skippedSetups(String task) {
    ClassFiles code = MethodCode.of(Thread.currentThread().getContextClassLoader());
    String name = conf.getUseNewMapper() ? "setup" : "configure";

    String override = null;
    for (String type = task;
        type != null && !type.matches("org\\.apache\\.hadoop\\.mapred(uce)?\\.\\w+");
        type = code.parentOf(type)) {
      List<MethodNode> methods = code.declaredBy(type);
      boolean declares =
          methods.stream()
              .anyMatch(
                  method ->
                      method.name.equals(name)
                          && method.desc.matches("\\(L[^;]+(Context|JobConf);\\)V"));
      if (declares && override != null) {
        return Stream.of(
            "%1$s.%3$s never ran, because %2$s.%3$s does not call super.%3$s."
                .formatted(type, override, name));
      }
      if (declares
          && methods.stream()
              .flatMap(method -> MemberUse.in(method).stream())
              .noneMatch(use -> use.calls(name) && use.opcode() == Opcodes.INVOKESPECIAL)) {
        override = type;
      }
    }
    return Stream.empty();
  }
}
